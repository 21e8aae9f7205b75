# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# The other front ends, which have types, hooks and signal handlers of their
# own.  Each choose.* is sample.c's function: a good rewrite, then a diamond.

# shellcheck source=testsuite/phiguard.modes/modes.bash
. "$(dirname "$0")/modes.bash"

cp "$suite"/front-ends/* .

has_front_end() { [[ $("${gcc[@]}" -print-prog-name="$1") == /* ]]; }

was_checked() {
  is_silent && log_has log.jsonl .verdict &&
    ! log_has log.jsonl ".reason == \"phiguard's own analysis failed\""
}

vetoed_crash() {
  ((status == 0)) && log_has log.jsonl \
    '.verdict == "crashed" and .action == "vetoed" and .shape == "diamond"'
}

# check_front_end PROGRAM ARGUMENT...
check_front_end() {
  if ! has_front_end "$1"; then
    unsupported "needs $1"
    return
  fi
  check_unchanged "$1" -O2 "${@:2}"
  capture guarded -O2 -S "${@:2}" -fplugin-arg-phiguard-passes=all
  check "$1: passes=all" was_checked

  capture "$PHIGUARD_BUILD/phiguard-run" -- "${gcc[@]}" -O2 -S "${@:2}"
  check "$1: under phiguard-run" says 'guarded 1 unit; no findings'

  for mistake in fail-assertion segfault; do
    choose_sabotage $mistake
    capture "${gcc[@]}" "${sabotage[@]}" -O2 -S "${@:2}"
    check "$1, $mistake: fatal without phiguard" test $status != 0
    capture guarded "${sabotage[@]}" -O2 -S "${@:2}"
    check "$1, $mistake: vetoed" vetoed_crash
  done
}

check_front_end gnat1 choose.adb
check_front_end d21 choose.d -w
check_front_end f951 choose.f90
check_front_end go1 choose.go
check_front_end cc1obj choose.m -w
check_front_end cc1objplus choose.mm -w
# Later ones ask for a list of modules.
modules=()
((gcc_major < 17)) || modules=(-fgen-module-list=-)
check_front_end cc1gm2 choose.mod "${modules[@]}" \
  -I"$("${gcc[@]}" -print-file-name=m2/m2pim)"

if has_front_end gnat1; then
  for source in pick.adb sum.adb; do
    for passes in default all; do
      capture guarded -O2 -S $source -fplugin-arg-phiguard-passes=$passes
      # GCC 17 leaves that conditional to forwprop.
      [[ $gcc_major -ge 17 && $source/$passes == pick.adb/default ]] ||
        check "$source, passes=$passes" was_checked
    done
  done

  # In a finalizer there, GCC complements all eight bits of a Boolean.
  capture guarded -O3 -gnatpg -S -fplugin-arg-phiguard-passes=all \
    "$("${gcc[@]}" -print-file-name=adainclude)/g-comlin.adb"
  check "GNAT.Command_Line" was_checked

  # There, forwprop moves the starts of arrays into the addresses of slices.
  capture guarded -O2 -gnatpg -S -fplugin-arg-phiguard-passes=forwprop \
    "$("${gcc[@]}" -print-file-name=adainclude)/a-teioed.adb"
  check "Ada.Text_IO.Editing" was_checked
  # From GCC 16, the late instances also remove saves of the stack pointer.
  check_not "its slices are modelled" log_has log.jsonl '.pass < "forwprop4"
    and .reason == "it involves an operation that is not modelled"'
fi
