# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Inputs that are hard for the prover.  Each function prints a source file.

# Both arms set the same COUNT variables.  GCC 16 sinks all the stores.
many_stores() {
  local sign i
  seq -f 'int g%.0f;' "$1"
  echo 'void f (int c) { if (c)'
  for sign in '' -; do
    echo "${sign:+else} {"
    for ((i = 1; i <= $1; i++)); do echo "g$i = $sign$i;"; done
    echo '}'
  done
  echo '}'
}

# C++20.
float_quotients() {
  echo '#include <compare>'
  echo 'bool f (double a, double b, double c, double d)'
  echo '{ return (a / b <=> c / d) < 0; }'
}

# PR111331, which GCC 10 to 13 get wrong.
wide_quotient() {
  echo 'int f (__int128 a, __int128 b) { __int128 t = a / b, code = 64;'
  echo 'if (t > 63) code = t < 63 ? t : 63; return code; }'
}

# PR123645, which GCC 10 to 15 get wrong at -O1, with COUNT different offsets.
many_refutations() {
  local i
  echo 'unsigned get (void); void put (int); void f (void) { unsigned x; int r;'
  for ((i = 1; i <= $1; i++)); do
    echo "x = get () + $i; r = 0; if (x == 0) r = __builtin_popcount (x); put (r);"
  done
  echo '}'
}

# PR111331 with COUNT different bounds.  The right code is slower to compile.
many_clamps() {
  local i
  echo 'int get (void); void put (int); void f (void) { int t, code;'
  for ((i = 1; i <= $1; i++)); do
    echo "t = get (); code = $((i + 1));"
    echo "if (t > $i) code = t < $i ? t : $i; put (code);"
  done
  echo '}'
}

# C++.  Phiprop rewrites each of the COUNT lines, and the paths multiply if they
# are checked as one region.
nested_maxima() {
  local i
  echo '#include <algorithm>'
  echo "struct S { int v[$1]; }; void f (S &a, const S &b, int low) {"
  for ((i = 0; i < $1; i++)); do
    echo "a.v[$i] = std::max (std::max (a.v[$i], b.v[$i]), low);"
  done
  echo '}'
}

# C++17.  The same with std::clamp.
library_clamps() {
  local i
  echo '#include <algorithm>'
  echo 'struct S {'
  seq -f 'int f%.0f;' "$1"
  echo '}; void f (S &s, int low, int high) {'
  for ((i = 1; i <= $1; i++)); do
    echo "s.f$i = std::clamp (s.f$i, low, high);"
  done
  echo '}'
}

# From GCC 15, ifcombine compares these COUNT fields a word at a time.
equal_bit_fields() {
  local i widths=(1 1 2 4 1 4 2)
  echo 'struct S {'
  for ((i = 0; i < $1; i++)); do echo "unsigned f$i : ${widths[i % 7]};"; done
  echo '}; int f (const struct S *a, const struct S *b) { return 1'
  for ((i = 0; i < $1; i++)); do echo "&& a->f$i == b->f$i"; done
  echo '; }'
}

# A switch that becomes a table, with COUNT cases that are STRIDE apart.
sparse_table() {
  local i
  echo 'int f (int x) { switch (x) {'
  for ((i = 0; i < $1; i++)); do
    echo "case $((i * $2)): return $((i * i % 10007));"
  done
  echo '} return -1; }'
}

# Under passes=all, merely to state this to Z3 takes too long.
long_vectors() {
  echo 'typedef int V __attribute__ ((vector_size (512)));'
  echo 'void f (V *a, V *b, int c) { V t = (*a + *b) ^ (*a >> 3);'
  echo 'if (c) *a = t + *b; else *a = (t > *b) & t; }'
}
