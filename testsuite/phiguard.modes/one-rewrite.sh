# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# A veto of a statement's rewrite leaves the others of that run in place.

# shellcheck source=testsuite/lib/compile.sh
. "$PHIGUARD_SOURCE/testsuite/lib/compile.sh"

require_hosted

# Each function has a rewrite that GCC gets wrong, and one that it gets right.
cat >forwprop.c <<'END'
int total;
__attribute__ ((noipa)) int victim (int value, int step)
{
  int magnitude = __builtin_abs (value), once = step + 1;
  total = once + 2; /* good */
  return magnitude <= 0; /* bad */
}
int main (void) { return !victim (-__INT_MAX__ - 1, 1) || total != 4; }
END
cat >phiprop.c <<'END'
struct gain { float left, right; } unity = { 1, 1 }, half = { .5f, .5f };
int low = 1, high = 2, level;
__attribute__ ((noipa)) void wait_a_bit (void) {}
__attribute__ ((noipa)) int victim (int *old_id, struct gain *block, int full, int loud)
{
  int *choice = loud ? &high : &low;
  level = *choice; /* good */
  if (level > 1)
    wait_a_bit ();
  struct gain *from = full ? &unity : &half;
  int id = *old_id;
  *block = *from; /* bad */
  return id;
}
int main (void)
{
  void *block = __builtin_malloc (sizeof (struct gain));
  *(int *) block = 42;
  return victim (block, block, 1, 1) != 42 || level != 2;
}
END
cat >sink.c <<'END'
int stage;
__attribute__ ((noipa)) void note (int value) {}
__attribute__ ((noipa, const)) int validate (int code)
{
  if (code < 0)
    __builtin_exit (stage != 1);
  return code & 1;
}
__attribute__ ((noipa)) void victim (int code, int factor)
{
  int square = factor * factor; /* good */
  if (factor > code)
    note (square);
  note (0);
  stage = 1; /* bad */
  if (validate (code))
    stage = 2;
}
int main (void) { victim (-1, 3); return 1; }
END

# has_record PASS MARK CONDITION
has_record() {
  local line
  line=$(grep -n "/\* $2 " "$1.c" | cut -d : -f 1)
  log_has log.jsonl "(.pass // \"\" | startswith(\"$1\")) and .line == $line and $3"
}

for pass in forwprop phiprop sink; do
  for extra in -fchecking -g -fdump-tree-all; do
    capture guarded -O2 -fwrapv "$extra" "$pass.c" -fno-ssa-phiopt -fno-tree-cselim \
      -fplugin-arg-phiguard-passes="$pass"
    check "$pass $extra: the program is right" runs_right
    check "$pass $extra: the bad rewrite is vetoed" has_record "$pass" bad \
      '.verdict != "proved" and .action == "vetoed"'
    check "$pass $extra: the good one is kept" has_record "$pass" good \
      '.verdict == "proved" and .action == "kept"'
    check_not "$pass $extra: and was never lost" has_record "$pass" good \
      '.action == "vetoed"'
  done
done
