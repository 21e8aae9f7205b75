# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Sourced by the parts of the benchmark that measure cost.

# Noise only ever adds time, so the least of several runs is kept.
# shellcheck disable=SC2034
timing_rounds=3

# time_command COMMAND... prints its CPU seconds and peak kilobytes, and leaves
# its messages in ./messages.  The shell's clock is the finer of the two.
time_command() {
  local TIMEFORMAT='%3U %3S' seconds
  if ! seconds=$({ time command time -f %M -o peak "$@" &>messages; } 2>&1); then
    tail -n 20 messages >&2
    die "'$*' failed"
  fi
  awk '{ printf "%.3f\t%d\n", $1 + $2, $3 }' <<<"$seconds $(<peak)"
}

# count_instructions TOOL PROFILE COMPILE... prints what valgrind's TOOL counts
# in the compiler proper, so that the driver does not dilute a ratio.
count_instructions() {
  logged "$2.messages" "${@:3}" \
    -wrapper "valgrind,--tool=$1,--cache-sim=no,--$1-out-file=$2"
  sed -n 's/^summary: //p' "$2"
}
