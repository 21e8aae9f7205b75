# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# With -flto, only phiopt1 runs at compile time.

# shellcheck source=testsuite/phiguard.modes/modes.bash
. "$(dirname "$0")/modes.bash"

capture "${gcc[@]}" -O2 -flto "$sample"
runs_right || skip "needs LTO"

choose_sabotage permute-edges-only instance=2
check_repaired "one command" -O2 -flto "$sample"

capture guarded -O2 -flto -c "$sample" -o sample.o
check "compiling: phiopt1 is guarded" log_has log.jsonl '.pass == "phiopt1"'
check "compiling: the user is told about the link line" says 'note: .*link'
check_repaired "linking" -O2 -flto sample.o
check_repaired "linking in partitions" -O2 -flto=2 -flto-partition=max sample.o
check_repaired "linking unpartitioned" -O2 -flto -flto-partition=none sample.o

capture guarded -O2 -flto -Werror -c "$sample" -o sample.o
check "the advice does not fail -Werror" test "$status" = 0

# GCC's testsuite probes for LTO like this, and takes any output for a no.
capture guarded -flto -c "$sample" -o sample.o
check "without optimisation there is no advice" is_silent
