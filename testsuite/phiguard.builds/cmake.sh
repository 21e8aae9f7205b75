#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# CMake: the flag goes in CMAKE_C_FLAGS, which reaches the link line.

# shellcheck source=testsuite/phiguard.builds/project.bash
. "$(dirname "$0")/project.bash"

require cmake
CC=$PHIGUARD_GCC check "CMake's probes of the compiler accept the plugin" \
  cmake -B build -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS="$guard"
cmake --build build
check_guarded CMAKE_C_FLAGS build

rm build/log.jsonl
cmake -B build -DCMAKE_C_FLAGS="$guard -flto"
cmake --build build
check_guarded "CMAKE_C_FLAGS with -flto" build
