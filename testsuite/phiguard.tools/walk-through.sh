# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Runs the commands of doc/bisecting.md, and compares what they print.

# shellcheck source=testsuite/phiguard.tools/common.bash
. "$(dirname "$0")/common.bash"

require dot cvise
miscompiles "$real_bugs/pr108166.c" || skip "needs GCC 12.1 or 12.2"
((${#runner[@]} == 0)) || skip "needs a native compiler"
set_up_tools

# Each command goes to N.command, and the lines under it to N.expected.
manual_section 'From a failure to a bug report' | awk '
  /^```/ { language = substr ($0, 4); next }
  language == "c" { print >"pool.c" }
  language == "sh" { print >"test-pool" }
  language == "console" && sub (/^\$ /, "") {
    step++
    print >(step ".command")
    printf "" >(step ".expected")
    next
  }
  language == "console" && $0 != "..." { print >(step ".expected") }'

# Succeeds if each line of $1 was printed, in that order.  The numbers in SSA
# names and profiles depend on the target, and the spacing on the page.
printed() {
  local normalise='s/_[0-9]+/_N/g; s/[[:space:]]+/ /g; /^ ?$/d'
  ! diff --minimal <(sed -E "$normalise" "$1") <(sed -E "$normalise" output) |
    grep '^<'
}

for ((step = 1; step <= $(compgen -G '*.command' | wc -l); step++)); do
  typed=$(<$step.command)
  # In this shell, so that variables carry over.
  status=0
  eval "$typed" >output 2>&1 || status=$?
  cat output
  if [[ -s $step.expected ]]; then
    check "$typed" printed $step.expected
  else
    check "$typed" test $status = 0
  fi
done
check "the manual has commands" test $step -gt 5
