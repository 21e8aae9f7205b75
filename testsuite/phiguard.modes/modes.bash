# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# The two things that must hold in every mode of the compiler.

# shellcheck source=testsuite/lib/compile.sh
. "$PHIGUARD_SOURCE/testsuite/lib/compile.sh"

all_proved() {
  jq -es 'map(.verdict // empty) | unique == ["proved"]' log.jsonl
}

vetoed_diamond() {
  log_has log.jsonl ".verdict == \"refuted\" and .action == \"vetoed\"
    and .line == $diamond_line"
}

# check_unchanged NAME ARGUMENT...: good rewrites are proved, and kept.
check_unchanged() {
  "${gcc[@]}" "${@:2}" -S -frandom-seed=0 -o out.s
  mv out.s plain.s
  capture guarded "${@:2}" -S -frandom-seed=0 -o out.s
  check "$1: silent" is_silent
  check "$1: all proved" all_proved
  check "$1: the assembly is unchanged" cmp plain.s out.s
}

# check_repaired NAME ARGUMENT...: what the chosen sabotage breaks is vetoed.
check_repaired() {
  capture "${gcc[@]}" "${sabotage[@]}" "${@:2}"
  check "$1: wrong without phiguard" runs_wrong
  capture guarded "${sabotage[@]}" "${@:2}"
  check "$1: right with phiguard" runs_right
  check "$1: the veto is logged" vetoed_diamond
}

# check_mode OPTION... does both, unless the options cannot be used here.
check_mode() {
  capture "${gcc[@]}" "$@" "$sample"
  if ! runs_right; then
    unsupported "$*"
    return
  fi
  check_unchanged "$*" "$@" "$sample"
  check_repaired "$*" "$@" "$sample"
}

choose_sabotage permute-edges-only instance=1
