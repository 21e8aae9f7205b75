# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# The hunt finds faults that are edited into iftoswitch and switchconv.

# shellcheck source=testsuite/lib/hunt.sh
. "$PHIGUARD_SOURCE/testsuite/lib/hunt.sh"

((${#runner[@]} == 0)) || skip "needs a native compiler"

for fault in iftoswitch-open-range switchconv-gap-of-first-phi; do
  pass=${fault%%-*}
  choose_fault "$fault"
  hunt --faults=1 --functions=5000 --passes="$pass" --baseline="$PHIGUARD_GCC" \
    -- "${faulty[@]}"
  check "$fault miscompiles" reports '^outcome: miscompiles$'
  check "$fault is put down to $pass" reports "^pass: $pass\$"
  check "$fault has a test that fails" reports '^test: test.c fails'
done
