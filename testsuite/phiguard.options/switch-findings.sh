# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Findings of iftoswitch and switchconv under each action, graph=, dump, off=
# and -flto.

# shellcheck source=testsuite/lib/hunt.sh
. "$PHIGUARD_SOURCE/testsuite/lib/hunt.sh"

require_hosted
argument=-fplugin-arg-phiguard

# check_finding PASS SOURCE OPTION...
check_finding() {
  local pass=$1 name=${2##*/} line
  local build=(-O2 -I"$PHIGUARD_SOURCE/testsuite/include" "${@:2}")
  line=$(grep -n dg-vetoed "$2" | cut -d : -f 1)
  local place="$name:$line:[0-9]+"
  local finding=".pass == \"$pass\" and .line == $line and .verdict == \"refuted\""

  capture "${gcc[@]}" "${build[@]}"
  if ! runs_wrong; then
    unsupported "$name: needs a compiler with this fault"
    return
  fi

  capture guarded "${build[@]}"
  check "$name: a veto repairs it" runs_right
  check "$name: with one note" says_times 1 "$place: note: phiguard: vetoed an? $pass "

  capture guarded "${build[@]}" "$argument-action=report"
  check "$name: action=report keeps the rewrite" runs_wrong
  check "$name: and prints it" says "$place: note: phiguard: .*$pass"
  check "$name: and logs it" log_has log.jsonl "$finding and .action != \"vetoed\""

  capture guarded "${build[@]}" "$argument-action=error"
  check "$name: action=error fails the compile" test "$status" = 1
  check "$name: at the site" says "$place: error: phiguard: .*$pass"

  capture guarded "${build[@]}" "$argument-action=report" "$argument-off=$name:$line"
  check "$name: off= repairs it" runs_right
  check "$name: silently" is_silent

  rm -rf graphs ./*.phiguard*
  mkdir graphs
  capture guarded "${build[@]}" -S "$argument-graph=graphs" "$argument-dump"
  local graphs=(graphs/*.dot)
  check "$name: graph= draws it once" test "${#graphs[@]}" = 1
  check "$name: with the switch" grep -q 'switch (' "${graphs[0]}"
  check "$name: and the witness's path" grep -q 'color="\?red' "${graphs[0]}"
  ! command -v dot >/dev/null ||
    check "$name: dot accepts that" dot -Tsvg -O "${graphs[0]}"
  sed -n '/phiguard: vetoed/,/^$/p' ./*.phiguard* >messages
  check "$name: the dump has the witness" says '^witness: with '
  check "$name: and the code, before and as rejected" says_times 2 '^(before|rejected):'

  capture "${gcc[@]}" "${build[@]}" -flto
  check "$name: it goes wrong under -flto too" runs_wrong
  capture guarded "${build[@]}" -flto -c -o held.o
  check "$name: there the compile vetoes it" log_has log.jsonl "$finding"
  capture guarded -O2 -flto held.o
  check "$name: a link with the plugin keeps it right" runs_right
  capture "${gcc[@]}" -O2 -flto held.o
  check "$name: so does one without" runs_right
}

real_bugs=$PHIGUARD_SOURCE/testsuite/phiguard.real-bugs
check_finding iftoswitch "$real_bugs/pr128588.c"
check_finding switchconv "$real_bugs/pr122943.c"

choose_fault switchconv-strict-bound
check_finding switchconv \
  "$PHIGUARD_SOURCE/testsuite/phiguard.mutations/switchconv-strict-bound.c" \
  "${faulty[@]:${#gcc[@]}}"
