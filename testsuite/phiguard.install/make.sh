#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Make: the flag goes in CC, which reaches the link line and keeps CFLAGS.

# shellcheck source=testsuite/phiguard.install/project.bash
. "$(dirname "$0")/project.bash"

require_fault
make -f plain.mk CC="$CC $guard"
check_guarded "CC=" ./program

check_run ./program make -f plain.mk --always-make -j2
