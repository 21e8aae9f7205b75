# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Of the runs of a pass, only the one that survives shows in its dump and under
# -fopt-info.

# shellcheck source=testsuite/lib/compile.sh
. "$PHIGUARD_SOURCE/testsuite/lib/compile.sh"

# Swapping the edges of the first diamond is harmless: its join has no PHI.
cat >both.c <<'END'
#include "sample.c"
int harmless_and_not (int c, int d, int x)
{
  if (c) asm ("# then" : :); else asm ("# else" : :);
  asm ("# join" : :);
  return d ? first_source (x) : second_source (x);
}
END
choose_sabotage permute-edges-only instance=1
dumping=(-O2 -S -fdump-tree-phiopt1-details=dump -I"$(dirname "$sample")")

# Where an int is as wide as an address, the MAX has the mark for a second look.
is_stock_dump() { diff -I "^Time profile time:0" stock.dump dump; }

"${gcc[@]}" "${dumping[@]}" "${sabotage[@]}" "$sample"
check "unguarded, the dump shows the sabotage" grep sabotaged dump
"${gcc[@]}" "${dumping[@]}" "$sample"
mv dump stock.dump
guarded "${dumping[@]}" "$sample"
check "with no veto, the dump is GCC's own" is_stock_dump
guarded "${dumping[@]}" "${sabotage[@]}" "$sample"
check "after a veto, the dump is that of a pass without the fault" \
  is_stock_dump

guarded "${dumping[@]}" "${sabotage[@]}" both.c
check "a surviving edit is in the dump once" test "$(grep -c sabotaged dump)" = 1

remarking=(-O2 -S "${sabotage[@]}" -I"$(dirname "$sample")" both.c)
capture "${gcc[@]}" "${remarking[@]}" -fopt-info-all
check "unguarded, -fopt-info shows all edits" says_times 3 sabotaged
capture guarded "${remarking[@]}" -fopt-info-all
check "-fopt-info shows one edit" says_times 1 sabotaged
check "it is the surviving one" says 'both.c:4:.*sabotaged'
guarded "${remarking[@]}" -fopt-info-all=remarks
check "so does -fopt-info into a file" test "$(grep -c sabotaged remarks)" = 1

capture guarded -O2 -S "$sample" -fdisable-tree-phiopt1 -fno-tree-tail-merge
check "-fdisable-tree-phiopt1 leaves the rewrite to phiopt2" \
  jq -es 'map(.pass // empty) == ["phiopt2"]' log.jsonl

capture guarded -O2 -S "$sample" -ftime-report
check "-ftime-report shows the plugin" says phiguard

# With no log, whose findings have their code anyway.
"${gcc[@]}" -O2 -S -fplugin="$plugin" "${sabotage[@]}" -fdump-tree-all "$sample"
sed -n '/phiguard: vetoed/,/^$/p' ./*.phiguard* >messages
check "the dump of a veto has the witness" says '^witness: .'
check "and the code, before and as rejected" \
  test "$(grep -Eo '^(before|rejected):|= PHI' messages | uniq | xargs)" \
  = 'before: = PHI rejected: = PHI'
capture guarded -O2 -S "${sabotage[@]}" -fopt-info-missed "$sample"
check_not "-fopt-info keeps to one line" says '^rejected:'

# own_dump COMMAND... succeeds if COMMAND writes the dump of phiguard's pass.
own_dump() {
  rm -f ./*.phiguard*
  "$@" -O2 -S "$sample" && grep -q 'phiguard: .*proved' ./*.phiguard*
}

check "dump gives the pass's own dump" own_dump guarded -fplugin-arg-phiguard-dump
check "so does GCC's option under phiguard-run" \
  own_dump "$PHIGUARD_BUILD/phiguard-run" -- "${gcc[@]}" -fdump-tree-phiguard-details
((gcc_major < 14)) ||
  check "and by itself" own_dump guarded -fdump-tree-phiguard
