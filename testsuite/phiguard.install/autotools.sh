#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Autotools, whose libtool drops -fplugin when it links a shared library, but
# passes on a response file.

# shellcheck source=testsuite/phiguard.install/project.bash
. "$(dirname "$0")/project.bash"

require autoreconf automake libtoolize
require_fault
autoreconf --install
mkdir file flag plain
configure=(../configure ${PHIGUARD_RUNNER:+--host="$("${gcc[@]}" -dumpmachine)"})

echo "$guard" >phiguard.opt
(cd file && "${configure[@]}" CC="$CC @$scratch/phiguard.opt")
rm "$log"
make -C file
check_guarded "a response file" file/program

check "configure CC=: the probes succeed" \
  env -C flag "${configure[@]}" CC="$CC $guard"
make -C flag
check "configure CC=: the compile was checked" log_has "$log" \
  '.function == "larger" and .verdict == "proved"'
check "configure CC=: the program runs right" run_program flag/program
rm "$log"

(cd plain && "${configure[@]}")
check_run plain/program make -C plain clean all
