# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# A profile from plain GCC, which a veto in an early pass makes stale.

# shellcheck source=testsuite/lib/compile.sh
. "$PHIGUARD_SOURCE/testsuite/lib/compile.sh"

cat >program.c <<'END'
volatile int seen;

static inline int
at_least (int x, int floor)
{
  if (x < floor)
    x = floor;
  return x;
}

__attribute__ ((noipa)) int
inliner (int x)
{
  return at_least (x, seen);
}

__attribute__ ((noipa)) NUMBER
larger (NUMBER x, NUMBER y)
{
  if (x < y)
    x = y;
  return x;
}

int
main (void)
{
  for (int i = 0; i < 100; i++)
    seen = inliner (i) + (int) (long) larger ((NUMBER) (long) i, (NUMBER) 9);
#ifdef EDITED
  if (seen == 3)
    seen = 4;
#endif
  return 0;
}
END

# train OPTION... makes a profile, and keeps the OPTIONs for its use.
train() {
  options=(-O2 "$@" -c program.c)
  rm -f program.gcda
  "${gcc[@]}" -fprofile-generate "${options[@]}" &&
    "${gcc[@]}" -fprofile-generate program.o && run_program ./a.out
}

use() { capture guarded -fprofile-use -Werror "${options[@]}" "$@"; }
succeeds() { ((status == 0)) && ! says 'warning|error'; }

# check_stale NAME OPTION..., where the OPTIONs change the early passes' work.
check_stale() {
  use "${@:2}" -fdump-ipa-profile-blocks=dump
  check "$1: the compile goes on" succeeds
  check "$1: the rest of the profile is read" grep -q 'count: *100\b' dump
  use "${@:2}" -DEDITED
  check "$1: an edit elsewhere is still an error" \
    says "error: .*'main'.*coverage-mismatch"
  check_not "$1: and the only one" says "'(inliner|larger)'"
  use "${@:2}" -o unprofiled.o
  check "$1: so is an absent profile" says 'error: .*file not found'
}

train -DNUMBER=long || skip "needs libgcov"
check_stale "off=" -fplugin-arg-phiguard-off=program.c:20
check_stale "an inlined callee" -fplugin-arg-phiguard-off=program.c:6

train -DNUMBER='char *'
use
check "a MAX of pointers" succeeds

# Decimal floats are not modelled, so their MAX is vetoed.
if train -DNUMBER=_Decimal64 -ffast-math; then
  use
  if log_has log.jsonl '.pass == "phiopt1" and .action == "vetoed"'; then
    check_stale "a veto"
    exit
  fi
fi
unsupported "needs an early MAX of decimal floats"
