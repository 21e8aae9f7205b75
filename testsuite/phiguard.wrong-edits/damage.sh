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
malformed fall-through "verifier says: .*edge"
malformed misplace-latch "verifier says: loop .* latch"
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

cat >shapes.c <<'END'
struct cell { int count; } cell;
void note (int);
int
search (int *row, int n, int is_fresh)
{
  int i = 0, found;
  if (is_fresh)
    i = 1, note (0);
  do
    note (i += 2);
  while (row[i] > 9);
  found = n ? (note (1), i) : (note (2), -i);
  cell.count = found;
  if (found > 3)
    note (found);
  return found;
}
END
choose_sabotage share-place instance=1
capture guarded "${sabotage[@]}" -O2 -S shapes.c -fplugin-arg-phiguard-action=error
check "a tree that is shared is an error, though the values are right" \
  says "verifier says: incorrect sharing"

# What a pass of a newer GCC may do unannounced is no finding, and does no harm.
for edit in split-edges copy-block; do
  choose_sabotage $edit instance=1
  capture guarded "${sabotage[@]}" -O2 -fchecking -S shapes.c \
    -fplugin-arg-phiguard-action=error
  check "$edit: compiles" is_silent
  check "$edit: is seen" log_has log.jsonl '.pass == "phiopt1"'
  capture guarded "${sabotage[@]}" -O2 -fchecking -S shapes.c \
    -fplugin-arg-phiguard-self-test=undo
  check "$edit: can be undone" is_silent
done
