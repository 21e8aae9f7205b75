# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# The hunt starts from a developer's tests, and compares code with a baseline's.

# shellcheck source=testsuite/lib/hunt.sh
. "$PHIGUARD_SOURCE/testsuite/lib/hunt.sh"
# shellcheck source=testsuite/lib/gcc-driver.sh
. "$PHIGUARD_SOURCE/testsuite/lib/gcc-driver.sh"

((${#runner[@]} == 0)) || skip "needs a native compiler"
folds=$PHIGUARD_SOURCE/testsuite/faults/folds

for test in round-up.c clamp.c reduce-once.C; do
  choose_fault "fold-${test%.*}"
  options=("${faulty[@]:${#gcc[@]}}")
  cp "$folds/$test" .
  check "$test passes with its faulty fold" passes "$test" "${options[@]}"
  hunt --faults=1 --functions=3000 --from="$test" --baseline="$PHIGUARD_GCC" -- "${faulty[@]}"
  check "$test leads to the slip" reports '^outcome: miscompiles$'
  check "and is named" reports "^varied from: .* in $test\$"
  check "the new test passes with the stock compiler" passes out/*/test.[cC]
  check "and fails with the fold" fails_only 'execution test' out/*/test.[cC] "${options[@]}"
done

# These need a bounded operand, negative constants and a fraction.  One seed
# can be unlucky, and any change to the verdicts gives it other functions.
for fold in block-count capped-quotient leaky-ramp; do
  choose_fault "fold-$fold"
  for seed in 1 2 3; do
    hunt --seed=$seed --faults=1 --functions=2000 --from="$folds/$fold.c" \
      --baseline="$PHIGUARD_GCC" -- "${faulty[@]}"
    ! reports '^outcome: ' || break
  done
  check "$fold.c leads to the slip" reports '^outcome: (miscompiles|latent)$'
done

choose_fault fold-copy-bit
hunt --faults=1 --functions=1000 --from="$folds/copy-bit.C" -- "${faulty[@]}"
check "a template that only main uses is varied, with no baseline" reports '^verdict: refuted$'

hunt --functions=240 --from=round-up.c --baseline="$PHIGUARD_GCC" -- "${faulty[@]}"
check "a patch that never fires is said to" says '^The patch was never exercised'
check "with its count" says ' 0 compiled differently'
check "and is no fault" test "$status" = 0

# The baseline takes none of these short cuts.
mkdir 'my tests'
cat >'my tests/shapes.c' <<'END'
/* { dg-options "-O2 -DLIMIT=9 -fdump-tree-optimized" } */
#include <stdint.h>
void report (void);
int total, table[4];
void
store (uint8_t *cell, int level)
{
  *cell = level > LIMIT ? LIMIT : level;
  if (total < table[1])
    report ();
}
END
cat >'my tests/pointer.c' <<'END'
const char *skip (const char *text, int n) { return n > 2 ? text + 2 : text + n; }
END
echo 'int broken (void) { return }' >'my tests/broken.c'
hunt --functions=160 --from='my tests' -- "${gcc[@]}"
check "a folder's test that does not compile is passed over" says "passing over .*broken.c"
for test in shapes pointer; do
  hunt --functions=80 --from="my tests/$test.c" --baseline="$PHIGUARD_GCC -O1" -- "${gcc[@]}" -Os
  check "$test: every function that differs is run" \
    says ' ([1-9][0-9]+) compiled differently; \1 run; .* 0 faults$'
  check_not "$test: so the patch was exercised" says 'never exercised'
done

{ printf '\357\273\277' && sed 's/$/\r/' 'my tests/shapes.c'; } >windows.c
hunt --functions=80 --keep-functions --from=windows.c -- "${gcc[@]}"
check "a test with a byte-order mark and CRLF is read" grep -q 'level > 9' out/functions/*

hunt --from='my tests/broken.c' -- "${gcc[@]}"
check "a named test that does not compile is trouble" test "$status" = 2
check "and GCC says why" says 'error: expected expression'
hunt --from=absent.c -- "${gcc[@]}"
check "so is one that is not there" says "cannot hunt from 'absent.c': .*No such file"

# The front end folds this wrongly, even at -O0.  With -fno-builtin it cannot.
cat >abs.c <<'END'
int abs (int);
int is_small (int x) { return abs (x) <= 0; }
END
hunt --faults=1 --functions=80 --from=abs.c --baseline="$PHIGUARD_GCC -fwrapv -fno-builtin" \
  -- "${gcc[@]}" -fwrapv
check "a fold that no verdict sees is found" reports '^when run: f \(-2147483648\) leaves result as 0, not 1$'
hunt --functions=400 --from=abs.c --baseline="$PHIGUARD_GCC -fwrapv" -- "${gcc[@]}" -fwrapv -fno-builtin
check "and a compiler that lacks it is not blamed" says '[1-9][0-9]* run; .* 0 faults$'

# As doc/hunting.md has it.
source=$("$PHIGUARD_SOURCE/testsuite/lib/gcc-source")
sed 's/converted to straightline code/edited/' "$source/gcc/tree-ssa-phiopt.cc" >tree-ssa-phiopt.cc
g++ -shared -fPIC -fno-rtti -w -Wl,-Bsymbolic -o edited.so -include gcc-plugin.h \
  -I"$PHIGUARD_SOURCE/testsuite/faults/stand-ins" \
  -I"$("${gcc[@]}" -print-file-name=plugin)/include" -idirafter "$source/gcc" \
  tree-ssa-phiopt.cc "$PHIGUARD_SOURCE/testsuite/faults/edited-pass.cc"
guarded -fplugin=./edited.so -O2 -S "$sample" -fdump-tree-phiopt1-details=dump
check "an edited pass can be loaded as a plugin" grep -q 'PHI in block .* edited' dump
check "and is guarded" log_has log.jsonl '.pass == "phiopt1" and .verdict == "proved"'
