# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Sourced by the parts of the benchmark that measure cost, after driver.sh,
# whose variables it uses.
# shellcheck disable=SC2154

# Noise only ever adds time, so the least of several runs is kept.
# shellcheck disable=SC2034
timing_rounds=3

# time_command COMMAND... prints its CPU seconds and peak kilobytes, and shows
# its messages only if it fails.  The shell's clock is the finer of the two.
time_command() {
  local TIMEFORMAT='%3U %3S' output
  if ! output=$({ time command time -f %M "$@" >/dev/null; } 2>&1); then
    tail -n 20 <<<"$output" >&2
    die "'$*' failed"
  fi
  tail -n 2 <<<"$output" | xargs | awk '{ printf "%.3f\t%d\n", $2 + $3, $1 }'
}

# count_instructions TOOL PROFILE COMPILE... prints what valgrind's TOOL counts
# in the compiler proper, so that the driver does not dilute a ratio.
count_instructions() {
  logged "$2.messages" "${@:3}" \
    -wrapper "valgrind,--tool=$1,--cache-sim=no,--$1-out-file=$2"
  sed -n 's/^summary: //p' "$2"
}

# add_mode MODE appends its options to the array `compile`.
add_mode() {
  case $1 in
    phiguard) compile+=(-fplugin="$plugin") ;;
    passes=*) compile+=(-fplugin="$plugin" "-fplugin-arg-phiguard-$1") ;;
    -fchecking) compile+=(-fchecking) ;;
  esac
}

# summarize SAMPLES TABLE prints a table that cost.jq defines.
summarize() {
  jq -rRn -L "$testsuite/bench" "include \"cost\"; samples | $2 | @tsv" "$1" |
    tabulate
  echo
}
