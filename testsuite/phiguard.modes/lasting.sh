# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# A later pass does not repeat a vetoed rewrite, and only the conditional
# that has the finding pays for that.

# shellcheck source=testsuite/lib/compile.sh
. "$PHIGUARD_SOURCE/testsuite/lib/compile.sh"

require_hosted

bugs=$PHIGUARD_SOURCE/testsuite/phiguard.real-bugs
read -ra options < <(sed -n 's/.*dg-options "\(.*\)".*/\1/p' "$bugs/pr118717.c")

# On GCC 14, the sink pass would merge the stores that cselim was kept from.
capture guarded "${options[@]}" -flto "$bugs/pr118717.c"
check "PR118717 is repaired at link time" runs_right

capture guarded -O2 -flto -c "$bugs/pr126456-invariant.c" -o hidden.o
capture "${gcc[@]}" -O2 -flto hidden.o
check "PR126456 stays repaired in a link without the plugin" runs_right

cat >two.c <<'END'
#include "diamond.h"
int levels[64], boosted[64];
int spoilt (int first)
{
  for (int i = 0; i < 64; i++)
    {
      int level = levels[i];
      if (level > 100)
        level = level * 3 + 1;
      boosted[i] = level;
    }
  return first ? (first_source (1), 3) : (second_source (2), 5);
}
END
compile=(-O3 -I"$PHIGUARD_SOURCE/testsuite/include" -S two.c
  -fdump-tree-optimized=dump)
n_vectorised() { "$@" -fopt-info-vec 2>&1 | grep -c 'loop vectorized' || :; }

choose_sabotage swap-arguments instance=1
capture guarded "${sabotage[@]}" "${compile[@]}"
check "the diamond has a finding" says_times 1 'phiguard: vetoed'
check "its operand is hidden, once" test "$(grep -c '\.LAUNDER' dump)" = 1
check "the loop before it is vectorised as by plain GCC" test \
  "$(n_vectorised guarded "${sabotage[@]}" "${compile[@]}")" = \
  "$(n_vectorised "${gcc[@]}" "${compile[@]}")"

capture guarded "${sabotage[@]}" "${compile[@]}" \
  -fplugin-arg-phiguard-action=report
check_not "action=report hides nothing" grep -q '\.LAUNDER' dump
