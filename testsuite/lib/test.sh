# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Sourced by every test script, as `. "$PHIGUARD_SOURCE/testsuite/lib/test.sh"`.
#
# A script starts in its own empty folder, $scratch.  Its output goes to
# phiguard.log, and it reports through the functions below.  One that exits
# with a status other than 0, or reports nothing, is UNRESOLVED.

# The variables are for the scripts.
# shellcheck disable=SC2034
set -euo pipefail

scratch=$PWD
suite=$(dirname "$0")
plugin=$PHIGUARD_BUILD/phiguard.so
gcc_major=${PHIGUARD_GCC_VERSION%%.*}

# Commands, as arrays: "${gcc[@]}" -c x.c.  One that is absent is empty.
read -ra gcc <<<"$PHIGUARD_GCC"
read -ra gxx <<<"$PHIGUARD_GXX"
read -ra gfortran <<<"$PHIGUARD_GFORTRAN"
read -ra runner <<<"$PHIGUARD_RUNNER"

# The options that switch off every pass that phiguard guards by default.
read -ra passes_off <<<"$PHIGUARD_PASSES_OFF"

report() { printf '%s %s\n' "$1" "${2//$'\n'/ }" >>"$PHIGUARD_RESULTS"; }
pass() { report pass "$1"; }
fail() { report fail "$1"; }
unsupported() { report unsupported "$1"; }

# check NAME COMMAND... passes if COMMAND succeeds.  As in any condition,
# `set -e` does not reach into a function given as COMMAND.
check() {
  echo "check: $*"
  if "${@:2}"; then pass "$1"; else fail "$1"; fi
}

# check_not NAME COMMAND... passes if COMMAND fails.
check_not() {
  echo "check_not: $*"
  if "${@:2}"; then fail "$1"; else pass "$1"; fi
}

# skip REASON ends the script as UNSUPPORTED.
skip() {
  unsupported "$1"
  exit 0
}

# require PROGRAM... skips the script unless all are installed.
require() {
  local program
  for program; do
    command -v "$program" >/dev/null || skip "needs $program"
  done
}

# A bare-metal target's programs need a board, and it may have no C library.
is_hosted() { "${gcc[@]}" -E -dM -x c /dev/null | grep -w __unix__ >/dev/null; }
require_hosted() { is_hosted || skip "needs a target with an operating system"; }

is_soak() { [[ $PHIGUARD_EFFORT == soak ]]; }
require_soak() { is_soak || skip "needs make check-soak"; }

# run_program PROGRAM ARGUMENT... runs what the compiler under test built.
run_program() { timeout "${time_limit:-20}" "${runner[@]}" "$@"; }

# log_has FILE CONDITION succeeds if a record meets the jq CONDITION.
log_has() { jq -es "any($2)" "$1" >/dev/null; }

# log_count FILE CONDITION prints how many records do.
log_count() { jq -s "map(select($2)) | length" "$1"; }
