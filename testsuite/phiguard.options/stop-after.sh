# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# stop-after= drops functions only where no code is wanted.

# shellcheck source=testsuite/lib/compile.sh
. "$PHIGUARD_SOURCE/testsuite/lib/compile.sh"

require_hosted

stop=(-O2 -fplugin-arg-phiguard-stop-after=phiopt2 -fplugin-arg-phiguard-shapes)

capture guarded "${stop[@]}" -dx -S "$sample"
check "under -dx it compiles" test "$status" = 0
check "up to that instance" log_has log.jsonl '.pass == "phiopt2"'
check_not "and no further" log_has log.jsonl '.pass == "phiopt3"'

capture guarded "${stop[@]}" "$sample"
check "otherwise it drops nothing" log_has log.jsonl '.pass == "phiopt3"'
check "and the program runs" runs_right

capture guarded "${stop[@]/phiopt2/phiopt1}" -dx -S "$sample"
check "nor does it before the IPA passes" log_has log.jsonl '.pass == "phiopt3"'
