#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# The tarball builds, installs and cleans up.

# shellcheck source=testsuite/phiguard.install/make.bash
. "$(dirname "$0")/make.bash"

make_in "$scratch" dist
tarball=$(echo phiguard-*.tar.gz)
mkdir "un packed"
tar -xf "$tarball" -C "un packed"
check "it unpacks into one folder" test "$(ls -A "un packed")" = "${tarball%.tar.gz}"

tree="un packed/${tarball%.tar.gz}"
find "$tree" | sort >files.before
check "it builds and installs" make -C "$tree" -j"$(nproc)" install \
  GCC="$PHIGUARD_GCC" CFLAGS=-O0 CXXFLAGS=-O0 prefix="$scratch/prefix"

make -C "$tree" clean
check "clean removes all that was built" diff files.before <(find "$tree" | sort)

rm -r "$tree"
check "the installed plugin works with the source gone" \
  guards -fplugin="$scratch/prefix/lib/phiguard/$compiler_name/phiguard.so"
