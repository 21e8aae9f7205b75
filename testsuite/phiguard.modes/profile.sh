# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# -fprofile-use, where blocks and edges carry counts that a veto must restore.

# shellcheck source=testsuite/phiguard.modes/modes.bash
. "$(dirname "$0")/modes.bash"

cp "$sample" program.c
include=-I$(dirname "$sample")
choose_sabotage permute-edges-only instance=2

capture guarded -O2 -fprofile-generate "$include" -c program.c
"${gcc[@]}" -fprofile-generate program.o || skip "needs libgcov"
check "-fprofile-generate" runs_right

# GCC looks for the counts under the name of its output.
for output in out a-program stock vetoed; do
  cp program.gcda $output.gcda
done

using=(-O2 -fprofile-use -Werror=missing-profile "$include")
check_unchanged -fprofile-use "${using[@]}" program.c
check_repaired -fprofile-use "${using[@]}" program.c

"${gcc[@]}" "${using[@]}" program.c -S -o stock.s
guarded "${using[@]}" "${sabotage[@]}" program.c -S -o vetoed.s
check "a veto leaves the layout that the profile gives" cmp stock.s vetoed.s
