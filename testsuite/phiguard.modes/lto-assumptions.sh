# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# A link doubts the ranges of just those functions that may have had a
# conditional assumption when they were compiled.

# shellcheck source=testsuite/phiguard.modes/modes.bash
. "$(dirname "$0")/modes.bash"

capture "${gcc[@]}" -O2 -flto "$sample"
runs_right || skip "needs LTO"

cat >flag.c <<'END'
int get (void);

int any_match (const char *s, int n)
{
  int found = 0;
  for (int i = 0; i < n; i++)
    if (get () == s[i])
      found = 1;
  return found ? 8 : 0;
}
END
capture guarded -O2 -flto -shared -fPIC flag.c
check "no assumption: it links" is_silent
check_not "no assumption: nothing is vetoed" \
  log_has log.jsonl '.record == "rewrite" and .verdict != "proved"'

# The assumption is inlined at the link, into a clone.
cat >level.c <<'END'
unsigned pick_level (unsigned flags, unsigned mode)
{
  if (flags & 1)
    return 5;
  if (mode > 1)
    __builtin_unreachable ();
  return mode ? 5 : 4;
}
END
cat >main.c <<'END'
unsigned pick_level (unsigned, unsigned);
volatile unsigned flags = 1, mode = 6;

static __attribute__ ((noinline)) unsigned level (unsigned extra)
{
  return pick_level (flags, mode) + extra;
}

int main (void) { return level (0) != 5; }
END
for partition in one max; do
  capture guarded -O2 -flto -flto-partition=$partition level.c main.c
  check "an assumption, partition=$partition: runs right" runs_right
done
