# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Programs from Csmith.

# shellcheck source=testsuite/phiguard.random/compare.bash
. "$(dirname "$0")/compare.bash"

require csmith
headers=$(dirname "$(command -v csmith)")/../include/csmith
[[ -f $headers/csmith.h ]] || skip "needs libcsmith-dev"

seeds=3
if is_long_run; then seeds=300; fi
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
