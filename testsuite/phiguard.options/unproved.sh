# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# What becomes of a rewrite that is neither proved nor refuted.

# shellcheck source=testsuite/lib/compile.sh
. "$PHIGUARD_SOURCE/testsuite/lib/compile.sh"

require_hosted

# Commuting the MIN is right, but that of vectors of floats is not modelled.
cat >vectors.c <<'END'
typedef float floats __attribute__ ((vector_size (16)));
extern floats least, other;
extern void work (void);
void __GIMPLE lessen (int c)
{
  floats a;
  floats b;
  a = least;
  b = other;
  if (c != 0) goto arm; else goto busy;
arm:
  a = __MIN (a, b);
  goto join;
busy:
  work ();
join:
  least = a;
  return;
}
END
choose_sabotage commute-operands instance=1
compile=(-O2 -fgimple -S vectors.c -fdump-tree-phiopt1=dump)

"${gcc[@]}" "${compile[@]}"
mv dump stock.dump
"${gcc[@]}" "${compile[@]}" "${sabotage[@]}"
mv dump sabotaged.dump
check_not "the sabotage changes the code" cmp stock.dump sabotaged.dump

is_unknown_and() {
  log_has log.jsonl ".verdict == \"unknown\" and .action == \"$1\"
    and (.reason | length) > 0"
}

capture guarded "${compile[@]}" "${sabotage[@]}"
check "by default it is not printed" is_silent
check "by default it is logged as vetoed" is_unknown_and vetoed
check "by default it is undone" diff stock.dump dump

capture guarded "${compile[@]}" "${sabotage[@]}" \
  -fplugin-arg-phiguard-unproved=keep
check "keep: it is not printed" is_silent
check "keep: it is logged as kept" is_unknown_and kept
check "keep: it stays" diff sabotaged.dump dump

capture guarded "${compile[@]}" "${sabotage[@]}" \
  -fplugin-arg-phiguard-action=error -fplugin-arg-phiguard-stats
check "it is no error under action=error" test "$status" = 0
check "it is counted" says '1 unknown'

choose_sabotage permute-edges-only instance=1
capture guarded -O2 "$sample" "${sabotage[@]}" \
  -fplugin-arg-phiguard-unproved=keep
check "keep: a finding is still vetoed" runs_right
