#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Autotools: the flag goes in the CC given to configure.

# shellcheck source=testsuite/phiguard.builds/project.bash
. "$(dirname "$0")/project.bash"

require autoreconf automake
autoreconf --install
./configure ${PHIGUARD_RUNNER:+--host="$("${gcc[@]}" -dumpmachine)"} \
  CC="$PHIGUARD_GCC $guard"
make
check_guarded "configure CC=" .
