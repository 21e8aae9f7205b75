# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# A short hunt in the compiler as it is.  GCC's own faults may turn up, but none
# of phiguard's, and the functions must be valid and defined.

# shellcheck source=testsuite/lib/hunt.sh
. "$PHIGUARD_SOURCE/testsuite/lib/hunt.sh"

require_hosted

functions=1000
if is_soak; then functions=100000; fi

hunt --functions="$functions" --passes=all -- "${gcc[@]}"
check "the hunt runs to its end" says " $functions functions"
check "it reaches many kinds of rewrite" says ' [0-9]{3,} kinds of rewrite'
check "it runs functions" says ' [0-9]{2,} run'
check_not "it finds no fault of phiguard's" reports '^culprit: .*phiguard'
check_not "each test is right at -O0" reports '^test: .*also at -O0'
