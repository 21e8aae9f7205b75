# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Each program in inputs goes wrong under the fault of its name, and phiguard
# repairs it.

# shellcheck source=testsuite/lib/hunt.sh
. "$PHIGUARD_SOURCE/testsuite/lib/hunt.sh"

"${gcc[@]}" -dM -E -x c /dev/null -o macros
grep -q __x86_64__ macros || skip "the programs are for x86-64"

for program in "$suite"/inputs/*.c; do
  name=$(basename "$program" .c)
  choose_fault "$name"
  check_not "$name goes wrong" passes_test "$program" "${faulty[@]}"
  check "$name is repaired" passes_test "$program" "${faulty[@]}" -fplugin="$plugin"
done
