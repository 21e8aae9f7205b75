# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# test.sh, and ways to compile with phiguard and with the sabotage plugin.

# The variables are for the scripts.
# shellcheck disable=SC2034
# shellcheck source=testsuite/lib/test.sh
. "$PHIGUARD_SOURCE/testsuite/lib/test.sh"

# A program with a rewrite that GCC gets right and a diamond to sabotage.
sample=$PHIGUARD_SOURCE/testsuite/include/sample.c
diamond_line=$(grep -n 'if (first)' "$sample" | cut -d : -f 1)

# guarded ARGUMENT... compiles with phiguard, and appends to log.jsonl.
guarded() {
  "${gcc[@]}" -fplugin="$plugin" -fplugin-arg-phiguard-log=log.jsonl "$@"
}

# choose_sabotage MISTAKE ARGUMENT... sets the array "sabotage" to the options
# that make it.  A compiler with checking on would stop short of wrong code.
choose_sabotage() {
  : "${sabotage_plugin:=$("$PHIGUARD_SOURCE/testsuite/faults/build" sabotage)}"
  local arguments=("mistake=$1" "${@:2}")
  sabotage=(-fno-checking -fplugin="$sabotage_plugin"
    "${arguments[@]/#/-fplugin-arg-sabotage-}")
}

# capture COMMAND... starts a new log, and leaves COMMAND's output in the file
# "messages" and its exit status in $status.
capture() {
  rm -f log.jsonl a.out
  status=0
  "$@" >messages 2>&1 || status=$?
  cat messages
}

says() { grep -Eq -- "$1" messages; }
says_times() { [[ $(grep -Ec -- "$2" messages) == "$1" ]]; }
is_silent() { ((status == 0)) && [[ ! -s messages ]]; }
runs_right() { ((status == 0)) && run_program ./a.out; }
runs_wrong() { ((status == 0)) && ! run_program ./a.out; }
