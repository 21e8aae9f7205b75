# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# action=veto, report and error.

# shellcheck source=testsuite/lib/compile.sh
. "$PHIGUARD_SOURCE/testsuite/lib/compile.sh"

require_hosted

finding="sample.c:$diamond_line:[0-9]+: note: phiguard: "

for action in veto report error; do
  capture guarded -O2 "$sample" -fplugin-arg-phiguard-action=$action
  check "$action: a clean compile prints nothing" is_silent
done

choose_sabotage permute-edges-only instance=1
capture "${gcc[@]}" -O2 "${sabotage[@]}" "$sample"
check "the sabotage breaks the program" runs_wrong
"${gcc[@]}" -O2 "${sabotage[@]}" "$sample" -S -o unguarded.s

capture guarded -O2 "${sabotage[@]}" "$sample"
check "veto is the default" runs_right
check "veto: the note is at the conditional" \
  says "${finding}vetoed a phiopt1 rewrite of this diamond: "
check "veto: the source line is quoted" says 'if \(first\)'
check "veto: logged" \
  log_has log.jsonl '.verdict == "refuted" and .action == "vetoed"'

capture guarded -O2 "${sabotage[@]}" "$sample" -S -o reported.s \
  -fplugin-arg-phiguard-action=report
check "report: the compile succeeds" test "$status" = 0
check "report: the finding is printed" says "$finding"
check_not "report: no veto is claimed" says vetoed
check "report: the code is GCC's own" cmp unguarded.s reported.s
check "report: logged" \
  log_has log.jsonl '.verdict == "refuted" and .action == "kept"'

capture guarded -O2 "${sabotage[@]}" "$sample" \
  -fplugin-arg-phiguard-action=error
check "error: the compile fails" test "$status" = 1 -a ! -e a.out
check "error: the error is at the conditional" says "${finding/note/error}"
check "error: logged" log_has log.jsonl '.verdict == "refuted"'

choose_sabotage permute-edges-only
capture guarded -O2 "${sabotage[@]}" "$sample"
check "a finding that every instance meets is printed once" \
  says_times 1 'phiguard: vetoed'
check "every instance's veto is logged" \
  test "$(log_count log.jsonl '.action == "vetoed"')" = 4
