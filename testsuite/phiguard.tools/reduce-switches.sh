# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# phiguard-reduce on faults of iftoswitch and switchconv: from the finding, and
# from the name of the pass.

# shellcheck source=testsuite/phiguard.tools/common.bash
. "$(dirname "$0")/common.bash"

require cvise
require_hosted
set_up_tools

echo '{ "first": [{ "pass": "lines", "arg": "0" }], "main": [], "last": [] }' \
  >passes.json
reduce=(phiguard-reduce --cvise=--pass-group-file="$scratch/passes.json")

goes_wrong() { gcc -O2 "$@" -o program && ! run_program ./program; }
goes_right() { gcc -O2 "$@" -o program && run_program ./program; }

# check_reduced PASS TEST
check_reduced() {
  if ! goes_wrong "$real_bugs/$2"; then
    unsupported "$2: needs a compiler with this fault"
    return
  fi
  check "$2: its finding is reduced" \
    exits 0 "${reduce[@]}" -- gcc -O2 -c "$real_bugs/$2"
  cp out reduced.c
  check "$2: to a test that runs, and names $1" has reduced.c 'dg-do run' "$1"
  check "$2: which fails" goes_wrong reduced.c
  check "$2: but not with phiguard" goes_right reduced.c -fplugin="$plugin"

  check "$2: --pass=$1 reduces it" \
    exits 0 "${reduce[@]}" --pass="$1" -- gcc -O2 "$real_bugs/$2"
  cp out reduced.c
  check "$2: to a program that fails" goes_wrong reduced.c
  check "$2: but not with the pass off" goes_right reduced.c "-fdisable-tree-$1"
}

check_reduced iftoswitch pr128588.c
check_reduced switchconv pr122943.c
