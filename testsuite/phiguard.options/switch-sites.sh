# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Good rewrites of iftoswitch and switchconv under off=, bisect=, passes=, dump
# and -flto.

# shellcheck source=testsuite/lib/compile.sh
. "$PHIGUARD_SOURCE/testsuite/lib/compile.sh"

# Each pass has two sites: switchconv on lines 4 and 9, iftoswitch on 14 and 19.
# Without its first test, a chain would still be long enough for a switch.
{
  echo 'void act (int), rest (void), wake (void), stop (void), quit (void);'
  for name in price weight; do
    printf '%s\n' "int $name (int x)" '{' '  switch (x)' \
      "    { case 1: return 17; case 2: return 40; case 3: return ${#name}; case 5: return 9; }" \
      '  return 0; }'
  done
  for name in press release; do
    printf '%s\n' "void $name (int x)" '{' "  if (x == 1) act (${#name});" \
      '  else if (x == 2) rest (); else if (x == 3) wake ();' \
      '  else if (x == 4) stop (); else if (x == 6) quit (); else if (x == 7) act (0); }'
  done
} >sites.c

argument=-fplugin-arg-phiguard
gcc+=(--param=case-values-threshold=5)

# kept PASS prints the lines at which the log has a proved rewrite of PASS.
kept() {
  jq -r --arg pass "$1" \
    'select(.pass == $pass and .verdict == "proved" and .action == "kept").line' \
    log.jsonl | sort -n | xargs
}

# leaves_only PASS LINE OPTION succeeds if OPTION leaves PASS just that site.
leaves_only() {
  capture guarded -O2 -S sites.c -o guarded.s "$3"
  is_silent && [[ $(kept "$1") == "$2" ]]
}

# is_as_if OPTION succeeds if plain GCC makes guarded.s with OPTION.
is_as_if() {
  "${gcc[@]}" -O2 -S sites.c -o plain.s "$1" 2>/dev/null && cmp plain.s guarded.s
}

# check_pass PASS FUNCTION LINE OTHER-LINE
check_pass() {
  local pass=$1 function=$2 line=$3 other=$4 id
  capture guarded -O2 -S sites.c -o guarded.s
  check "$pass: both sites are proved" test "$(kept "$pass")" = "$line $other"
  check "$pass: the code is GCC's own" is_as_if -O2
  id=$(jq -r "select(.pass == \"$pass\" and .line == $line).site[2:]" log.jsonl)

  check "$pass: off= leaves the other site" \
    leaves_only "$pass" "$other" "$argument-off=sites.c:$line"
  check "$pass: and is like disabling the pass for that function" \
    is_as_if "-fdisable-tree-$pass=$function"
  check "$pass: so does bisect=" \
    leaves_only "$pass" "$other" "$argument-bisect=q-x$id"
  check "$pass: with the same code" is_as_if "-fdisable-tree-$pass=$function"
  check "$pass: bisect= can allow just one site" \
    leaves_only "$pass" "$line" "$argument-bisect=qx$id"

  check "$pass: passes= can leave it out" \
    leaves_only "$pass" '' "$argument-passes=-$pass"
  check "$pass: and then it runs unguarded" is_as_if -O2

  rm -f ./*.phiguard*
  guarded -O2 -S sites.c "$argument-dump" "-fdump-tree-$pass=guarded.dump"
  check "$pass: phiguard's dump has the verdict" \
    grep -E "sites.c:$line:.*phiguard: .*proved" ./*.phiguard*
  "${gcc[@]}" -O2 -S sites.c "-fdump-tree-$pass=plain.dump"
  sed -Ei 's/(<L|CSWTCH\.)[0-9]+/\1/g' plain.dump guarded.dump
  check "$pass: its own dump is GCC's, but for the numbers in new names" \
    diff plain.dump guarded.dump

  capture guarded -O2 -flto -c sites.c
  check "$pass: under -flto, it is guarded in the compile" \
    test "$(kept "$pass")" = "$line $other"
}

check_pass switchconv price 4 9
((gcc_major < 11)) || check_pass iftoswitch press 14 19

# These passes make blocks with labels, which an undo must leave no way to.
for test in switch-from-chain.c look-up-phis.c look-up-default.c; do
  capture guarded -O2 -S "$PHIGUARD_SOURCE/testsuite/phiguard.proofs/$test" \
    "$argument-self-test=undo" --param=ggc-min-heapsize=0 --param=ggc-min-expand=0
  check "$test: garbage can be collected after an undo" test "$status" = 0
done
