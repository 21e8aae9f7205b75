// SPDX-License-Identifier: GPL-3.0-or-later
int one (int);
int two (int);

int choose (bool first, int x, int floor)
{
  if (x < floor)
    x = floor;
  return two (first ? one (x) : two (x));
}
