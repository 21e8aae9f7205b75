# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Completes and exports the PHIGUARD_ variables that describe the compiler under
# test, so that they hold in any working folder.  To those that testsuite/run
# lists, it adds:
#
#   PHIGUARD_SOURCE                  the top of phiguard's source tree
#   PHIGUARD_IS_FINDING              the jq test for a record that is a finding
#   PHIGUARD_PASSES_OFF              GCC's options to switch off the passes that
#                                    phiguard guards by default
#   PHIGUARD_GCC_VERSION             such as 12.2.0
#   PHIGUARD_GXX, PHIGUARD_GFORTRAN  the matching drivers, or empty

# Prints a compiler command with its program and -B folders made absolute.
absolute_command() {
  local word words=()
  for word; do
    if [[ $word == -B[!/]* ]]; then
      word=-B$PWD/${word#-B}
    elif [[ $word == [!/-]*/* && -x $word ]]; then
      word=$PWD/$word
    fi
    words+=("$word")
  done
  echo "${words[*]}"
}

# sibling_driver NAME LANGUAGE prints the command of the driver NAME that goes
# with the compiler under test, if it is there and can compile LANGUAGE.
sibling_driver() {
  local command
  read -ra command <<<"$PHIGUARD_GCC"
  [[ ${command[0]} =~ ^(.*)gcc([^/]*)$ ]] || return 0
  command[0]=${BASH_REMATCH[1]}$1${BASH_REMATCH[2]}
  if "${command[@]}" -fsyntax-only -x "$2" /dev/null &>/dev/null; then
    echo "${command[*]}"
  fi
}

describe_compiler() {
  local command
  read -ra command <<<"${PHIGUARD_GCC:-gcc}"
  PHIGUARD_GCC=$(absolute_command "${command[@]}")
  PHIGUARD_GCC_VERSION=$("${command[@]}" -dumpfullversion)
  PHIGUARD_GXX=$(sibling_driver g++ c++)
  PHIGUARD_GFORTRAN=$(sibling_driver gfortran f95)
  export PHIGUARD_GCC PHIGUARD_GCC_VERSION PHIGUARD_GXX PHIGUARD_GFORTRAN
}

PHIGUARD_SOURCE=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")
PHIGUARD_BUILD=$(readlink -m "${PHIGUARD_BUILD:-$PHIGUARD_SOURCE/build}")
PHIGUARD_IS_FINDING=$("$PHIGUARD_SOURCE/plugin/tools/common/finding-test")
export PHIGUARD_SOURCE PHIGUARD_BUILD PHIGUARD_IS_FINDING
export PHIGUARD_RUNNER=${PHIGUARD_RUNNER-}
export PHIGUARD_EFFORT=${PHIGUARD_EFFORT:-long}
export PHIGUARD_JOBS=${PHIGUARD_JOBS:-$(nproc)}
# The core's harness knows a soak by this.
[[ $PHIGUARD_EFFORT != soak ]] || export PHIGUARD_LONG=1
describe_compiler
export PHIGUARD_PASSES_OFF="-fno-ssa-phiopt -fno-tree-cselim \
-fdisable-tree-ifcombine -fno-tree-phiprop -fno-tree-switch-conversion \
-fno-tree-sink -fno-tree-tail-merge"
[[ $PHIGUARD_GCC_VERSION == 10.* ]] ||
  PHIGUARD_PASSES_OFF+=" -fdisable-tree-iftoswitch"

# The tests match GCC's messages, quotes included.
export LC_ALL=C
