# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# ifcombine finds nothing to rewrite in a link that lacks the plugin, not even
# among the conditionals that the link brings together or copies.

# shellcheck source=testsuite/lib/compile.sh
. "$PHIGUARD_SOURCE/testsuite/lib/compile.sh"

capture "${gcc[@]}" -O2 -flto "$sample"
runs_right || skip "needs LTO"

cat >callee.c <<'END'
void act (void);
int has_bit (int x, int bit) { return x & bit; }
void act_on_bit (int x) { if (x & 4) act (); }
END
cat >cases.c <<'END'
void act (void), act_on_bit (int);
int has_bit (int, int);
#if CASE == 1
void nested (int x) { if (x & 1) if (x & 4) act (); }
#elif CASE == 2
void inlined_test (int x) { if (has_bit (x, 1) && has_bit (x, 4)) act (); }
#elif CASE == 3
void inlined_conditional (int x) { if (x & 1) act_on_bit (x); }
#elif CASE == 4
void unrolled (int x)
{
  for (int i = 0; i < 4; i += 2)
    if (!(x & 1 << i))
      return;
  act ();
}
#endif
END

library=(-O2 -flto -fPIC -fno-semantic-interposition)

# combines INPUT... succeeds if ifcombine rewrites something in a plain link.
combines() {
  rm -rf dumps
  mkdir dumps
  "${gcc[@]}" "${library[@]}" -shared "$@" -o dumps/a.so \
    -fdump-tree-ifcombine-details || exit
  grep -rqsE '^optimizing' dumps --include='*ifcombine'
}

code_of() { readelf --hex-dump=.text "$1" | cksum; }

"${gcc[@]}" "${library[@]}" -c callee.c -o plain-callee.o
guarded "${library[@]}" -c callee.c
for case in 1 2 3 4; do
  "${gcc[@]}" "${library[@]}" -DCASE=$case -c cases.c -o plain.o
  if ! combines plain.o plain-callee.o; then
    unsupported "case $case: this compiler does not combine it"
    continue
  fi
  guarded "${library[@]}" -DCASE=$case -c cases.c
  guarded "${library[@]}" -shared cases.o callee.o -o guarded.so
  check "case $case: a guarded link gives GCC's own code" \
    test "$(code_of dumps/a.so)" = "$(code_of guarded.so)"
  check_not "case $case: guarded objects" combines cases.o callee.o
  check_not "case $case: with a plain callee" combines cases.o plain-callee.o
  guarded "${library[@]}" -r -nostdlib cases.o callee.o -o joined.o
  check_not "case $case: after a guarded incremental link" combines joined.o
done

guarded "${library[@]}" -DCASE=1 -c cases.c -fplugin-arg-phiguard-passes=phiopt
check "it runs where the compile did not guard it" combines cases.o

# From GCC 11, ifcombine lets the high bits of EVENTS meet the mask.
cat >wakes.c <<'END'
__attribute__((noipa)) int
wakes (int events, int pending, const signed char *interest)
{
  signed char now = events, later = pending, wanted = *interest;
  if ((signed char) (now & wanted))
    return 1;
  if ((signed char) (later & wanted))
    return 1;
  return 0;
}

int
main (void)
{
  signed char every = -1;
  return wakes (0x300, 0x100, &every);
}
END
guarded -O2 -flto -c wakes.c
capture "${gcc[@]}" -O2 -flto wakes.o
check "a program that it would miscompile runs right" runs_right
