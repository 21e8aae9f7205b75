#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Make: the flag goes in CC, which reaches the link line and keeps CFLAGS.

# shellcheck source=testsuite/phiguard.builds/project.bash
. "$(dirname "$0")/project.bash"

make -f plain.mk CC="$PHIGUARD_GCC $guard"
check_guarded "CC=" .

rm log.jsonl
make -f plain.mk --always-make CC="$PHIGUARD_GCC $guard" CFLAGS='-O2 -flto'
check_guarded "CC= with -flto" .
