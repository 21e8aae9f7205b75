# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# A later pass does not repeat a vetoed rewrite, and only a function with a
# finding pays for that.

# shellcheck source=testsuite/lib/compile.sh
. "$PHIGUARD_SOURCE/testsuite/lib/compile.sh"

bugs=$PHIGUARD_SOURCE/testsuite/phiguard.real-bugs
read -ra options < <(sed -n 's/.*dg-options "\(.*\)".*/\1/p' "$bugs/pr118717.c")

# On GCC 14, the sink pass would merge the stores that cselim was kept from.
capture guarded "${options[@]}" -flto "$bugs/pr118717.c"
check "PR118717 is repaired at link time" runs_right

cat >two.c <<'END'
#include "diamond.h"
void spoilt (int *a, int n)
{
  for (int i = 0; i < n; i++)
    a[i] = a[i] > 5 ? (first_source (i), 3) : (second_source (i), 5);
}
void sound (int *restrict a, const int *b, int n)
{
  for (int i = 0; i < n; i++)
    a[i] = b[i] + 1;
}
END
choose_sabotage swap-arguments instance=1
capture guarded "${sabotage[@]}" -O3 -I"$PHIGUARD_SOURCE/testsuite/include" \
  -S two.c -fdump-tree-ifcvt=ifcvt.dump
check "one function has a finding" says_times 1 'phiguard: vetoed'
check_not "if-conversion leaves it alone" grep -q '^;; Function spoilt' ifcvt.dump
check "and not the other" grep -q '^;; Function sound' ifcvt.dump
