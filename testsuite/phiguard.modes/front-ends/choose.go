// SPDX-License-Identifier: GPL-3.0-or-later
package choose

func one(int) int
func two(int) int

func Choose(first bool, x, floor int) int {
	if x < floor {
		x = floor
	}
	if first {
		x = one(x)
	} else {
		x = two(x)
	}
	return two(x)
}
