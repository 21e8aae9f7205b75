# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Each edit of damage.cc is seen, named, and undone.

# shellcheck source=testsuite/lib/compile.sh
. "$PHIGUARD_SOURCE/testsuite/lib/compile.sh"

victim=$suite/inputs/victim.c
"${gcc[@]}" -O2 -S "$victim" -o stock.s

# expect_veto EDIT VERDICT REASON WITNESS, of which the last two are regular
# expressions.
expect_veto() {
  choose_sabotage "$1" instance=1
  capture guarded "${sabotage[@]}" -O2 -fchecking -S "$victim" -o guarded.s
  check "$1: is $2" log_has log.jsonl ".verdict == \"$2\"
    and .action == \"vetoed\" and .line == 15
    and (.reason | test(\"$3\")) and (.witness // \"\" | test(\"$4\"))"
  check "$1: is undone" cmp stock.s guarded.s
}

malformed() { expect_veto "$1" refuted 'malformed GIMPLE' "$2"; }
unaccounted() { expect_veto "$1" unknown 'something that is not modelled' "$2"; }

malformed retype-name "verifier says"
malformed forget-definition "another statement than its definition"
malformed unlist-use "list of uses"
malformed drop-virtual-definition "lacks a virtual operand"
unaccounted flag-name "flags of an SSA name"
unaccounted flag-edge "flags of an edge"
unaccounted make-variable-constant "declaration of a variable"
unaccounted promise-independence "about a loop"
expect_veto call-stranger unknown 'an operation that is not modelled' ''
expect_veto make-nontemporal unknown 'an operation that is not modelled' ''

choose_sabotage bind-too-early instance=1
capture "${gcc[@]}" "${sabotage[@]}" -O2 -g -fchecking -S "$victim"
check "a debug statement that uses a name too early crashes GCC" \
  says 'internal compiler error|confused by earlier errors'
capture guarded "${sabotage[@]}" -O2 -g -fchecking -S "$victim"
check "phiguard mends it" is_silent
check_not "and vetoes nothing" log_has log.jsonl '.action == "vetoed"'
