# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# The self-test modes on the project's own programs, which between them have
# every kind of rewrite and of edge.

# shellcheck source=testsuite/lib/test.sh
. "$PHIGUARD_SOURCE/testsuite/lib/test.sh"

tests=$PHIGUARD_SOURCE/testsuite

# self_test FILE OPTION...
self_test() {
  local driver=("${gcc[@]}")
  [[ $1 != *.C ]] || driver=("${gxx[@]}")
  if ((${#driver[@]} == 0)); then
    unsupported "$*: no compiler for this language"
    return
  fi
  if ! is_hosted && grep -q '^#include <' "$tests/$1"; then
    unsupported "$*: needs a C library"
    return
  fi
  check "$*" "$tests/lib/self-test-file" "$plugin" "${driver[@]}" \
    -I"$tests/include" "$tests/$1" "${@:2}"
}

for file in phiguard.proofs/{min-max,values,constants,builtins,factoring}.c \
  phiguard.proofs/{stores,loads,context}.c \
  phiguard.options/shape-{abnormal.c,switch.c,loops.c,exceptions.C} \
  phiguard.real-bugs/pr{117243,118717,126564}.c; do
  self_test "$file" -O2 -g -fchecking
done
self_test phiguard.proofs/stores-several.c -O3 -fno-tree-sink -fchecking
self_test phiguard.modes/non-call-exceptions.C -O2 -g -fchecking \
  -fnon-call-exceptions

# A collection after every pass frees whatever a restore forgot to link back.
for file in include/sample.c phiguard.proofs/{nested,stores-several}.c; do
  self_test "$file" -O3 -fno-tree-sink -g \
    --param ggc-min-expand=0 --param ggc-min-heapsize=0
done

# The comparison means nothing unless the passes matter to the assembly.
"${gcc[@]}" -O2 -S "$tests/phiguard.proofs/values.c" -o on.s
"${gcc[@]}" -O2 -S "$tests/phiguard.proofs/values.c" -o off.s \
  "${passes_off[@]}"
check_not "the passes change the sample's assembly" cmp on.s off.s
