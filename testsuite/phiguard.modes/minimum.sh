# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# The second look at a MIN_EXPR, wherever its helper is inlined.

# shellcheck source=testsuite/lib/compile.sh
. "$PHIGUARD_SOURCE/testsuite/lib/compile.sh"

source=$PHIGUARD_SOURCE/testsuite/phiguard.real-bugs/minimum-origins.c
arguments=(-O2 -I"$PHIGUARD_SOURCE/testsuite/include" "$source")

was() {
  log_has log.jsonl ".action == \"$1\" and .verdict == \"unknown\"
    and .rewrite == \"min-max\" and (.reason | test(\"one pointer for\"))"
}

check_repaired() {
  capture "${gcc[@]}" "${arguments[@]}" "$@"
  if ! runs_wrong; then
    unsupported "$*: needs a compiler with this fault"
    return
  fi
  capture guarded "${arguments[@]}" -fchecking "$@"
  check "$*: silent" is_silent
  check "$*: right with phiguard" runs_right
  check "$*: the veto is logged" was vetoed
}

check_repaired -fno-early-inlining
check_repaired -fno-early-inlining -flto
check_repaired -fno-early-inlining -flto=2 -flto-partition=max -g
check_repaired -DWORD=long
check_repaired -m32
check_repaired -fcompare-debug

"${gcc[@]}" "${arguments[@]}" -S -o plain.s
for option in action=report unproved=keep; do
  capture guarded "${arguments[@]}" -fplugin-arg-phiguard-$option -S -o kept.s
  check "$option: the rewrite is logged" was kept
  check "$option: the assembly is unchanged" cmp plain.s kept.s
done
