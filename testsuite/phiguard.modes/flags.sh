# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Optimisation levels, and flags that change the IR or the driver's work.

# shellcheck source=testsuite/phiguard.modes/modes.bash
. "$(dirname "$0")/modes.bash"

require_hosted

for level in -O1 -O3 -Os -Ofast; do
  check_mode $level
done
check_mode -O2 -g -pipe
check_mode -O2 -Wall -Wextra -Werror
check_mode -O2 -w
check_mode -O2 -fexceptions -fnon-call-exceptions
check_mode -O2 -fsanitize=undefined
# LeakSanitizer needs ptrace, which a container may refuse.
ASAN_OPTIONS=detect_leaks=0 check_mode -O2 -fsanitize=address
check_mode -O2 --coverage

for level in -O0 -Og; do
  "${gcc[@]}" $level -S "$sample" -o plain.s
  capture guarded $level -S "$sample" -o guarded.s
  check "$level: silent" is_silent
  check "$level: neither pass runs" jq -es 'map(.record) == ["unit"]' log.jsonl
  check "$level: the assembly is unchanged" cmp plain.s guarded.s
done

capture guarded -O2 -g -fcompare-debug "${sabotage[@]}" "$sample" \
  -fno-tree-tail-merge
check "-fcompare-debug: both compiles decide the same" runs_right
check "-fcompare-debug: printed once" says_times 1 'phiguard: vetoed'
check "-fcompare-debug: logged once" \
  jq -es 'map(.record) == ["rewrite", "rewrite", "unit"]' log.jsonl
