# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# What the scripts of this suite share.  Each starts with a copy of the project.

# shellcheck source=testsuite/lib/test.sh
. "$PHIGUARD_SOURCE/testsuite/lib/test.sh"

cp "$suite"/inputs/* .
unset MAKEFLAGS MFLAGS MAKELEVEL CFLAGS LDFLAGS

# The loader finds the plugin as it would an installed one, and the log lands in
# the build's folder, so that no build system has to quote a path.
export LD_LIBRARY_PATH=$PHIGUARD_BUILD${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
# shellcheck disable=SC2034
guard='-fplugin=phiguard.so -fplugin-arg-phiguard-log=log.jsonl'

# check_guarded WHAT FOLDER, where the project was just built.
check_guarded() {
  check "$1: the program runs" run_program "$2/program"
  check "$1: phiopt was checked" log_has "$2/log.jsonl" \
    '.function == "larger" and .pass == "phiopt1" and .verdict == "proved"'
  check "$1: cselim was checked" log_has "$2/log.jsonl" \
    '.function == "store_either" and .pass == "cselim" and .verdict == "proved"'
}
