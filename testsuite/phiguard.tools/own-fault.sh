# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Programs that fail through their own undefined behaviour.

# shellcheck source=testsuite/phiguard.tools/common.bash
. "$(dirname "$0")/common.bash"

set_up_tools

# search OPTION... bisects the program on its input, which hides its messages.
search() {
  cat >program.c
  exits 0 phiguard-bisect -- \
    sh -c "gcc -O2 -w $* program.c && ${runner[*]} ./a.out 2>/dev/null"
}

# blames_program NAME FLAG REPORT
blames_program() {
  check "$1: found" search -g
  check "$1: comes first" has <(head -n 1 out) '^The program has undefined'
  check "$1: with its report" has out "$3" "work round it with: $2$"
  check_not "$1: and no pass" has out 'pass:|Culprit'
  check_not "$1: which is not looked for" has err ' of [0-9]+ passes'
}

((${#runner[@]} == 0)) || skip "needs a native compiler"

blames_program "an overflow" -fwrapv 'program.c:4:.*signed integer overflow' <<'END'
__attribute__ ((noipa)) int
overflows (int size)
{
  int padded = size + 100;
  return padded < size;
}

int
main (void)
{
  return !overflows (__INT_MAX__);
}
END

check "a pun is searched" search <<'END'
__attribute__ ((noipa)) int
overwrite (int *whole, float *real)
{
  *whole = 1;
  *real = 0;
  return *whole;
}

int
main (void)
{
  int cell;
  return overwrite (&cell, (float *) &cell);
}
END
check "and leads to the pass" traced_to fre overwrite
check "with the flag as a mere workaround" \
  has out '^-fno-strict-aliasing .*workaround' '^No checker here'

# The front end folds this, so no pass is needed.
blames_program "a folded overflow" -fwrapv 'signed integer overflow' <<'END'
__attribute__ ((noipa)) int
overflows (int size)
{
  return size + 1 < size;
}

int
main (void)
{
  return !overflows (__INT_MAX__);
}
END

blames_program "a variable out of scope" -fstack-reuse=none \
  stack-use-after-scope <<'END'
__attribute__ ((noipa)) int *
fill (int *cells, int value)
{
  cells[0] = value;
  return cells;
}

int
main (void)
{
  int *first;
  {
    int early[64];
    first = fill (early, 1);
  }
  int late[64];
  fill (late, 2);
  return *first != 1;
}
END

require valgrind
((gcc_major >= 12)) || skip "needs -ftrivial-auto-var-init"
blames_program "an uninitialized read" -ftrivial-auto-var-init=zero \
  'main \(program.c:[0-9]+\)' <<'END'
int
main (int argc, char **argv)
{
  int is_verbose;
  if (argc > 1)
    is_verbose = 1;
  if (is_verbose)
    __builtin_abort ();
  return 0;
}
END
