# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Running finds wrong code that has no finding, and tells whose fault it is.

# shellcheck source=testsuite/lib/hunt.sh
. "$PHIGUARD_SOURCE/testsuite/lib/hunt.sh"

# A plugin that proves everything: it keeps each rewrite, and its log is forged.
choose_fault simplify-swaps-arms
make_wrapper "${faulty[@]}" <<'END'
if [[ $* == *phiguard.so* ]]; then
  real "$@" -fplugin-arg-phiguard-action=report || exit
  log=$(printf '%s\n' "$@" | sed -n 's/^-fplugin-arg-phiguard-log=//p')
  [[ -z $log ]] || sed -Ei 's/"verdict":"[a-z]+"/"verdict":"proved"/' "$log"
  exit
fi
END
hunt --faults=1 --functions=2000 --baseline="$PHIGUARD_GCC" -- ./wrapper
check "a wrong proof is found" reports '^outcome: miscompiles$'
check "and is laid at phiguard's door" reports '^culprit: probably phiguard$'
check "with the pass" reports '^pass: phiopt$'

# A plugin that refutes what is right.
make_wrapper "${gcc[@]}" <<'END'
real "$@" || exit
log=$(printf '%s\n' "$@" | sed -n 's/^-fplugin-arg-phiguard-log=//p')
[[ -z $log ]] || sed -i '/"min-max"/s/"verdict":"proved"/"verdict":"refuted",\
"reason":"it changes the result"/;s/\n//' "$log"
exit
END
hunt --faults=1 --functions=500 --baseline="$PHIGUARD_GCC" -- ./wrapper
check "a witness that shows nothing is doubted" reports '^outcome: unconfirmed$'
check "and is laid at phiguard's door" reports '^culprit: probably phiguard$'

choose_fault reassoc-range-ignores-phi
hunt --faults=1 --functions=8000 --baseline="$PHIGUARD_GCC" -- "${faulty[@]}"
check "a fault in a pass that is not guarded is found" reports '^pass: reassoc$'
check "and is not phiguard's" reports '^culprit: .*GCC'
