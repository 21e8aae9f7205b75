#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# The build follows GCC= to its headers, and names a package that is missing.

# shellcheck source=testsuite/phiguard.install/make.bash
. "$(dirname "$0")/make.bash"

# A build tree's own headers would win over those given below.
[[ $("${gcc[@]}" -print-file-name=plugin-version.h) != */* ]] ||
  skip "needs an installed compiler"

# A tree with one small source keeps this quick.
mkdir -p tree/plugin/gcc
cp -r "$PHIGUARD_SOURCE/Makefile" tree
(cd "$PHIGUARD_SOURCE" &&
  cp --parents plugin/gcc-headers plugin/*.mk plugin/*/*.mk testsuite/*.mk \
    "$scratch/tree")
cd tree
printf '#include "bversion.h"\nint major = BUILDING_GCC_MAJOR;\n' \
  >plugin/gcc/probe.cc

# -B makes the compiler look for its plugin folder there first.
mkdir -p bare/plugin other/plugin/include
touch other/plugin/include/{gcc-plugin,plugin-version}.h
echo '#define BUILDING_GCC_MAJOR 99' >other/plugin/include/bversion.h

build() { make build/gcc-side/probe.o GCC="$PHIGUARD_GCC" "$@"; }
compiles() { build "$@" >output && grep -q probe.cc output; }

check "a compiler without headers gets their package named" \
  fails_saying "install gcc-$gcc_major-plugin-dev" build GCC="$PHIGUARD_GCC -Bbare/"
check "an absent compiler is named" \
  fails_saying "'no-such-gcc' is not installed" build GCC=no-such-gcc
rm -r build
check "a missing library gets its package named" \
  fails_saying "install libz3-dev" build CPPFLAGS=-nostdinc
check "BUILD may not be the source tree" fails_saying "BUILD must" make BUILD=. clean

# z3_in FOLDER OPTION... links a stand-in for Z3.
z3_in() { mkdir "$1" && cc -shared -x c /dev/null -o "$1/libz3.so" "${@:2}"; }
z3_in named -Wl,-soname,libz3.so.99
z3_in nameless
mkdir -p plugin/core/probe
echo 'const char soname[] = Z3_SONAME;' >plugin/core/probe/soname.c
check_not "the build stops at a Z3 without a soname" \
  make build/core/probe/soname.o LDFLAGS=-Lnameless
check "and says so" fails_saying 'no libz3.so with a soname' \
  make -B build/core/probe/soname.o LDFLAGS=-Lnameless
make -B build/core/probe/soname.o LDFLAGS=-Lnamed
check "LDFLAGS chooses the Z3 that is loaded" \
  grep -qF libz3.so.99 build/core/probe/soname.o

# links TEXT checks a stand-in for the plugin against the compiler.
links() {
  cc -shared -fPIC -x c - -o stand-in.so <<<"$1" &&
    "$PHIGUARD_SOURCE/plugin/check-compiler" ./stand-in.so "${@:2}"
}
check "a symbol that the compiler has is accepted" \
  links 'extern char cfun __attribute__ ((weak)); char *p = &cfun;' "${gcc[@]}"
check "one that it lacks is named" fails_saying '^  free_all_vn$' \
  links 'extern char free_all_vn __attribute__ ((weak)); char *p = &free_all_vn;' "${gcc[@]}"
# The script expands them.
# shellcheck disable=SC2016
printf '#!/bin/sh\n[ "$1" = -dumpfullversion ] && echo 99.0.0 || %s "$@"\n' \
  "$PHIGUARD_GCC" >future-gcc
chmod +x future-gcc
check "a newer compiler is accepted" links '' ./future-gcc
check "with a note" grep -q 'this is 99.0.0' <(links '' ./future-gcc 2>&1)

check "the first build compiles" compiles
check_not "the second does not" compiles
check "another compiler rebuilds" compiles GCC="$PHIGUARD_GCC -Bother/"
echo '/* Upgraded.  */' >other/plugin/include/plugin-version.h
check "so does an upgrade in place" compiles GCC="$PHIGUARD_GCC -Bother/"
check "and so does going back" compiles
