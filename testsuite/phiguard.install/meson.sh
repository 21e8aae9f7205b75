#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Meson, whose c_args do not reach the link.

# shellcheck source=testsuite/phiguard.install/project.bash
. "$(dirname "$0")/project.bash"

require meson ninja
((${#runner[@]} == 0)) || skip "needs a native compiler"
require_fault
CC="$CC $guard" meson setup flag
ninja -C flag
check_guarded "CC=" flag/program

meson setup plain
check_run plain/program sh -c 'ninja -C plain clean && ninja -C plain'
