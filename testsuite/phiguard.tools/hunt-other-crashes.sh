# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Crashes outside the guarded passes, which phiguard neither hides nor claims.

# shellcheck source=testsuite/lib/test.sh
. "$PHIGUARD_SOURCE/testsuite/lib/test.sh"

[[ $PHIGUARD_GCC_VERSION == 12.2.0 && $("${gcc[@]}" -dumpmachine) == x86_64-* ]] ||
  skip "needs GCC 12.2 for x86-64"

# crashes_in FUNCTION compiles its input.
crashes_in() {
  cat >"$1.c"
  "${gcc[@]}" -O2 -w -S "$1.c" 2>plain || true
  "${gcc[@]}" -O2 -w -S "$1.c" -fplugin="$plugin" 2>guarded || true
  check "$1: GCC crashes" grep "internal compiler error: in $1" plain
  check "$1: and so it does with phiguard" grep "internal compiler error: in $1" guarded
  check_not "$1: which claims nothing" grep 'phiguard: ' guarded
}

crashes_in gimplify_expr <<'END'
_Bool
is_set (_Bool low, _Bool high)
{
  _Bool result = 0;
  if (low < high)
    result = (_Bool) ((unsigned char) -1 >> -1);
  return result;
}
END

crashes_in tree_vec_extract <<'END'
typedef unsigned char bytes __attribute__ ((vector_size (8)));
void note (void);
int checkpoint (void) __attribute__ ((returns_twice));

bytes
square (bytes value)
{
  if (checkpoint ())
    return value;
  note ();
  value = value * value;
  note ();
  return value;
}
END
