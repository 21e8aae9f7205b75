# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Runs the tests that the tools write under GCC's own driver.

# in_gcc_testsuite FILE [OPTION...] has GCC's own driver run the test FILE, with
# more OPTIONs for the compiler, and prints its results.
in_gcc_testsuite() (
  tool=gcc
  [[ $1 == *.c ]] || tool=g++
  theirs=$("$PHIGUARD_SOURCE/testsuite/lib/gcc-source")/gcc/testsuite
  rm -rf driver
  mkdir -p driver/gcc/testsuite/$tool.dg
  ln -s "$theirs"/{lib,config} driver/gcc/testsuite
  ln -s "$theirs/$tool.dg/dg.exp" "$PWD/$1" driver/gcc/testsuite/$tool.dg
  cd driver || exit
  cat >site.exp <<END
set rootme .
set tmpdir {$PWD}
set srcdir {$PWD/gcc/testsuite}
set target_triplet $(gcc -dumpmachine)
set target_alias $(gcc -dumpmachine)
set CFLAGS {}
set CXXFLAGS {}
set TOOL_OPTIONS {${*:2}}
set GCC_UNDER_TEST {$PHIGUARD_GCC}
set GXX_UNDER_TEST {$PHIGUARD_GXX}
END
  DEJAGNU=/dev/null runtest --tool $tool dg.exp &>output || true
  grep -E '^(PASS|FAIL|UNRESOLVED|UNSUPPORTED|ERROR)' $tool.sum
)

# fails_only PATTERN TEST [OPTION...] succeeds if the driver has a failure that
# matches PATTERN, and no other.
fails_only() {
  in_gcc_testsuite "${@:2}" | tee results
  grep -Eq "^FAIL: .*$1" results && ! grep -Ev "^(PASS|UNSUPPORTED)|$1" results
}

# passes TEST [OPTION...]
passes() {
  in_gcc_testsuite "$@" | tee results
  grep -q ^PASS results && ! grep -Ev '^(PASS|UNSUPPORTED)' results
}
