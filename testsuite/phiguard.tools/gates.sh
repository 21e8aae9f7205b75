# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# A program compiles and runs wherever the optional passes stop.

# shellcheck source=testsuite/phiguard.tools/common.bash
. "$(dirname "$0")/common.bash"

gate=-fplugin-arg-phiguard-gate
check "a malformed span is an error" \
  exits 1 "${gcc[@]}" -fplugin="$plugin" "$gate=3:y" -c "$suite/program/low.c"
check "which says why" has err 'must be FIRST-LAST:PATTERN'

((${#gxx[@]} > 0)) || skip "needs g++"
require_hosted

# runs_up_to POSITION OPTION...
runs_up_to() {
  "${gxx[@]}" -O3 -fopenmp-simd -fipa-pta -static-libstdc++ -fplugin="$plugin" \
    "${@:2}" "$gate=$(($1 + 1))-999:n" "$suite/inputs/many-passes.cc" &&
    run_program ./a.out
}

check "with every pass" runs_up_to 998 -fplugin-arg-phiguard-log=log
mapfile -t positions < <(jq 'select(.record == "pass").position' log | sort -nu)
check "which are listed" test ${#positions[@]} -gt 100
is_soak && stride=1 || stride=14
for ((i = 0; i < ${#positions[@]}; i += stride)); do
  check "up to pass number $i" runs_up_to "${positions[i]}"
done
check "up to the one before bbro" runs_up_to \
  "$(jq -s 'map(select(.pass == "bbro"))[0].position - 1' log)"
check "with none, under LTO" runs_up_to 0 -flto
