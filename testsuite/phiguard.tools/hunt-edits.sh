# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Faults that are edited into GCC are found, each with a test that shows it.

# shellcheck source=testsuite/lib/hunt.sh
. "$PHIGUARD_SOURCE/testsuite/lib/hunt.sh"
# shellcheck source=testsuite/lib/gcc-driver.sh
. "$PHIGUARD_SOURCE/testsuite/lib/gcc-driver.sh"

((${#runner[@]} == 0)) || skip "needs a native compiler"

for fault in simplify-swaps-arms second-phi-ignored sink-swaps-values; do
  choose_fault "$fault"
  hunt --faults=1 --functions=5000 --baseline="$PHIGUARD_GCC" -- "${faulty[@]}"
  check "$fault is found" test "$status" = 1
  check "$fault miscompiles" reports '^outcome: miscompiles$'
  test=$(echo out/*/test.c*)
  check "its test is run" grep -qx '/\* { dg-do run } \*/' "$test"
  check "its test is short" test "$(wc -l <"$test")" -le 45
  options=("${faulty[@]:${#gcc[@]}}")
  check "GCC's driver passes it with the stock compiler" passes "$test"
  check "and fails it with the fault" fails_only 'execution test' "$test" "${options[@]}"
  check "phiguard repairs it" passes "$test" "${options[@]}" -fplugin="$plugin"
done
for part in '^compiler: .*fault=sink' '^pass: cselim$' '^witness: ' '^GIMPLE after:'; do
  check "the report has $part" reports "$part"
done

first=$(cat out/*/report.txt)
capture "$hunter" --seed=2 --jobs=1 --out=out --faults=1 \
  --baseline="$PHIGUARD_GCC" -- "${faulty[@]}"
check "a second hunt leaves the first one's folder alone" \
  test "$(cat "${test%/*}/report.txt")" = "$first"
check "and makes its own" test "$(find out -name report.txt | wc -l)" = 2

hunt --functions=1500 --baseline="$PHIGUARD_GCC" -- "${faulty[@]}"
check "a fault that many functions meet has one folder" \
  test "$(grep -l 'store-sinking: it changes what' out/*/report.txt | wc -l)" = 1

hunt --functions=1000 --baseline="${faulty[*]}" -- "${faulty[@]}"
check "a fault that the baseline has too is left out" test "$status" = 0

choose_fault store-races
hunt --faults=1 --functions=5000 --baseline="$PHIGUARD_GCC" -- "${faulty[@]}"
check "a fault that no run shows is latent" reports '^outcome: latent$'

choose_fault simplify-swaps-arms
make_wrapper "${faulty[@]}" <<END
[[ " \$* " == *' -xc++ '* ]] || exec ${gcc[*]@Q} "\$@"
END
hunt --faults=1 --functions=10000 --baseline="$PHIGUARD_GCC" -- ./wrapper
check "a fault that needs C++ has a test that GCC's driver takes" \
  passes out/*/test.C
check "and fails with the fault" \
  fails_only 'execution test' out/*/test.C "${faulty[@]:${#gcc[@]}}"

hunt --faults=1 --functions=500 --baseline="$PHIGUARD_GCC" -- \
  "${faulty[@]}" -nostdlib
check "programs that cannot be run are said to be" says 'only verdicts count'
check "and their faults are found all the same" reports '^outcome: not run$'
