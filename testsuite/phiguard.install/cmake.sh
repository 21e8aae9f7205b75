#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# CMake, which records the path of the compiler.

# shellcheck source=testsuite/phiguard.install/project.bash
. "$(dirname "$0")/project.bash"

require cmake
require_fault
CC="$CC $guard" CFLAGS=-DUSERS_OWN cmake -B flag
cmake --build flag --verbose | tee commands
check_guarded "CC=" flag/program
check "CC=: CFLAGS are kept" grep -- '-DUSERS_OWN.*library\.c' commands

cmake -B plain
check_run plain/program cmake --build plain --clean-first
