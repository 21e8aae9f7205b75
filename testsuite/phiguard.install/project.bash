# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# What the scripts of this suite share.  Each starts with a copy of the project:
# a program, and a shared library that GCC miscompiles when it links with -flto.

# shellcheck source=testsuite/lib/test.sh
. "$PHIGUARD_SOURCE/testsuite/lib/test.sh"

cp -r "$suite"/inputs/* .
sed 's/^main (/check_bug (/' \
  "$PHIGUARD_SOURCE/testsuite/phiguard.real-bugs/cselim-padding.c" >bug.h
unset MAKEFLAGS MFLAGS MAKELEVEL CFLAGS LDFLAGS
export CC=$PHIGUARD_GCC PATH=$PHIGUARD_BUILD:$PATH

# The loader finds the plugin as it would an installed one.
export LD_LIBRARY_PATH=$PHIGUARD_BUILD${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
log=$scratch/log.jsonl
# shellcheck disable=SC2034
guard="-fplugin=phiguard.so -fplugin-arg-phiguard-log=$log"

is_miscompiled() { ! run_program "$1"; }

# Skips the script unless the compiler has the project's fault.
require_fault() {
  { make -f plain.mk && is_miscompiled ./program; } ||
    skip "needs a compiler with the project's fault"
  rm ./*.o libpart.so program
}

# check_guarded WHAT PROGRAM, which was just built.  It removes the log.
check_guarded() {
  check "$1: the program runs right" run_program "$2"
  check "$1: the compile was checked" log_has "$log" \
    '.function == "larger" and .pass == "phiopt1" and .verdict == "proved"'
  check "$1: the link's fault was vetoed" log_has "$log" \
    '.function == "fill_cell" and .pass == "cselim" and .action == "vetoed"'
  rm -f "$log"
}

# check_run PROGRAM COMMAND..., where COMMAND builds PROGRAM afresh in a folder
# that was set up without phiguard.
check_run() {
  check "phiguard-run: builds" phiguard-run --log=log.jsonl -- "${@:2}" 2>err
  cat err
  check "phiguard-run: reports" grep -E \
    '^phiguard-run: guarded [0-9]+ units \(2 LTO partitions\); 1 finding:' err
  check_guarded phiguard-run "$1"
  "${@:2}"
  check "the folder is as before, and GCC wrong again" is_miscompiled "$1"
}
