# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# compile.sh, and ways to run phiguard-hunt and compilers that have faults.

# The variables are for the scripts.
# shellcheck disable=SC2034
# shellcheck source=testsuite/lib/compile.sh
. "$PHIGUARD_SOURCE/testsuite/lib/compile.sh"

hunter=$PHIGUARD_BUILD/phiguard-hunt

# hunt ARGUMENT... captures a seeded hunt whose faults go to a new folder "out".
hunt() {
  rm -rf out
  capture "$hunter" --seed=1 --jobs=1 --out=out "$@"
}

# reports REGEXP succeeds if a line of a fault's report matches.
reports() { grep -Eqs -- "$1" out/*/report.txt; }

# choose_fault NAME sets the array "faulty" to a compiler that has it.
choose_fault() {
  ((gcc_major == 12)) || skip "needs GCC 12"
  "$PHIGUARD_SOURCE/testsuite/lib/gcc-source" || skip "needs gcc-12-source"
  : "${faulty_plugin:=$("$PHIGUARD_SOURCE/testsuite/faults/build" faulty)}"
  faulty=("${gcc[@]}" -fplugin="$faulty_plugin" -fplugin-arg-faulty-fault="$1")
}

# make_wrapper COMPILER... writes "./wrapper", which runs the script on its input
# and then COMPILER.  The script may call that as `real`.
make_wrapper() {
  {
    echo '#!/bin/bash'
    echo "real() { ${*@Q} \"\$@\"; }"
    cat
    echo 'real "$@"'
  } >wrapper
  chmod +x wrapper
}
