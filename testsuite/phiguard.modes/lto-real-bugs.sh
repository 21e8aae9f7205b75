# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Each real bug, compiled with phiguard and -flto, and linked without it.

# shellcheck source=testsuite/lib/compile.sh
. "$PHIGUARD_SOURCE/testsuite/lib/compile.sh"

capture "${gcc[@]}" -O2 -flto "$sample"
runs_right || skip "needs LTO"

directive() { sed -n "s/.*{ $1 \"\?\([^\"}]*[^\"} ]\).*/\1/p" "$test"; }
macros=$("${gcc[@]}" -E -dM -x c /dev/null)

is_for_this_series() {
  local ranges range first last
  ranges=$(directive dg-require-gcc)
  for range in ${ranges:--}; do
    first=${range%-*} last=${range#*-}
    ((gcc_major >= ${first:-0} && gcc_major <= ${last:-gcc_major})) && return
  done
}

meets_requirements() {
  local macro
  is_for_this_series || return
  for macro in $(directive dg-require-macro); do
    [[ $macros == *"#define $macro "* ]] || return
  done
  ((${#driver[@]} > 0))
}

# links_right OPTION... gives the OPTIONs to the compile alone.  A test that is
# not to be run becomes a shared library, which keeps all of its code.
links_right() {
  local command=("${driver[@]}" -O2 "${options[@]}" -flto)
  [[ $action == run ]] || command+=(-fPIC -shared)
  "${command[@]}" "$@" -I"$PHIGUARD_SOURCE/testsuite/include" -c "$test" \
    -o test.o && "${command[@]}" test.o -o program -lm &&
    { [[ $action != run ]] || run_program ./program; }
}

for test in "$PHIGUARD_SOURCE"/testsuite/phiguard.real-bugs/*.[cC]; do
  name=${test##*/}
  driver=("${gcc[@]}")
  [[ $name == *.c ]] || driver=("${gxx[@]}")
  if [[ $name == decoy-* ]] || ! meets_requirements; then
    continue
  fi
  action=$(directive dg-do)
  words=$(directive dg-options)
  read -ra options <<<"${words%%-fplugin-arg-*}"
  passes=default
  [[ $words != *-passes=* ]] || passes=${words##*-passes=}
  # A compiler that lacks a feature of the test rejects it at once.
  "${driver[@]}" "${options[@]}" -I"$PHIGUARD_SOURCE/testsuite/include" \
    -fsyntax-only "$test" || continue
  check "$name" links_right -fplugin="$plugin" \
    -fplugin-arg-phiguard-passes="$passes"
done
