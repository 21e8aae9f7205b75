# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Programs that fail through their own undefined behaviour.

# shellcheck source=testsuite/phiguard.tools/common.bash
. "$(dirname "$0")/common.bash"

set_up_tools

# blames_program FLAG SANITIZER OPTION... compiles its input.
blames_program() {
  cat >program.c
  check "$1: found" exits 0 phiguard-bisect -- \
    sh -c "gcc -O2 -w ${*:3} program.c && ${runner[*]} ./a.out"
  check "$1: comes first" has <(head -n 1 out) "own undefined behaviour.* $1 cures"
  check "$1: with a sanitizer" has out "$2"
}

blames_program -fwrapv -fsanitize=signed-integer-overflow <<'END'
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
check "that flag is the workaround" has out 'work round it with: -fwrapv$'
check "an overflow is traced too" traced_to '(ccp|forwprop|fre|evrp)' overflows

blames_program -fno-strict-aliasing -Wstrict-aliasing <<'END'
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
check "and so is a pun" traced_to fre overwrite

# The front end folds this, so no pass is needed.
blames_program -fwrapv signed-integer-overflow <<'END'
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
