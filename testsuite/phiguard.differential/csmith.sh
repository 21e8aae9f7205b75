# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Programs from Csmith.

# shellcheck source=testsuite/lib/compile.sh
. "$PHIGUARD_SOURCE/testsuite/lib/compile.sh"

require_hosted

# output_of COMPILE... prints what the program that COMPILE builds prints.
output_of() { "$@" -w -o program && run_program ./program; }

# prints_expected COMPILE... compares that with the file "expected".
prints_expected() { output_of "$@" >actual && cmp expected actual; }

# check_against_expected NAME ARGUMENT... compiles with phiguard.  A compiler
# that also goes wrong without the guarded passes has a fault elsewhere.
check_against_expected() {
  if prints_expected guarded "${@:2}"; then
    pass "$1"
  elif prints_expected "${gcc[@]}" "${passes_off[@]}" "${@:2}"; then
    fail "$1"
  else
    unsupported "$1: another pass miscompiles it"
  fi
}

require csmith
headers=$(dirname "$(command -v csmith)")/../include/csmith
[[ -f $headers/csmith.h ]] || skip "needs libcsmith-dev"

seeds=3
if is_soak; then seeds=300; fi
levels=(-O1 -O2 -O3 -Os)

for ((seed = 1; seed <= seeds; seed++)); do
  csmith --seed "$seed" --max-funcs 5 --output "$seed.c"
  # Csmith does not promise that its programs end.
  if ! time_limit=2 output_of "${gcc[@]}" -O0 -I"$headers" "$seed.c" >expected
  then
    unsupported "seed $seed does not end"
    continue
  fi
  level=${levels[seed % ${#levels[@]}]}
  check_against_expected "seed $seed $level" "$level" -I"$headers" "$seed.c"
done

check "the programs give phiguard rewrites to prove" \
  log_has log.jsonl '.verdict == "proved"'
