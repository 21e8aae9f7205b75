# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# What the tests of random programs share.

# shellcheck source=testsuite/lib/compile.sh
. "$PHIGUARD_SOURCE/testsuite/lib/compile.sh"

# The generator runs here, whatever the compiler under test targets.
build_generator() {
  gcc -std=c11 -Wall -Wextra -Werror "$suite/generate.c" -o generate
}

# output_of COMPILE... prints what the program that COMPILE builds prints.
output_of() { "$@" -w -o program && run_program ./program; }

# prints_expected COMPILE... compares that with the file "expected".
prints_expected() { output_of "$@" >actual && cmp expected actual; }

# check_against_expected NAME ARGUMENT... compiles with phiguard.  A compiler
# that also goes wrong without phiopt and cselim has a fault elsewhere.
check_against_expected() {
  if prints_expected guarded "${@:2}"; then
    pass "$1"
  elif prints_expected "${gcc[@]}" -fno-ssa-phiopt -fno-tree-cselim "${@:2}"
  then
    fail "$1"
  else
    unsupported "$1: another pass miscompiles it"
  fi
}
