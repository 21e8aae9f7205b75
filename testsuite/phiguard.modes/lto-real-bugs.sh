# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Each real bug, compiled with phiguard and -flto, and linked without it.

# shellcheck source=testsuite/lib/compile.sh
. "$PHIGUARD_SOURCE/testsuite/lib/compile.sh"

capture "${gcc[@]}" -O2 -flto "$sample"
runs_right || skip "needs LTO"

directive() { sed -n "s/.*{ $1 \"\?\([^\"}]*[^\"} ]\).*/\1/p" "$test"; }
macros=$("${gcc[@]}" -E -dM -x c /dev/null)

meets_requirements() {
  local macro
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
    -o test.o && "${command[@]}" test.o -o program &&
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
  read -ra options <<<"$(directive dg-options)"
  # At link time the sink pass, which is not guarded, makes this mistake too.
  [[ $name != pr118717.c ]] || options+=(-fno-tree-sink)
  # A compiler that lacks a feature of the test rejects it at once.
  "${driver[@]}" "${options[@]}" -I"$PHIGUARD_SOURCE/testsuite/include" \
    -fsyntax-only "$test" || continue
  check "$name" links_right -fplugin="$plugin"
done
