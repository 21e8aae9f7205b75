# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# A seed gives the same functions, however many jobs there are.

# shellcheck source=testsuite/lib/hunt.sh
. "$PHIGUARD_SOURCE/testsuite/lib/hunt.sh"

functions_of() {
  hunt --functions=2000 --keep-functions --baseline="$PHIGUARD_GCC" "${@:2}" -- \
    "${gcc[@]}" -nostdlib
  mv out/functions "$1"
}

functions_of one
check "the hunt finds nothing that its baseline lacks" test "$status" = 0
check "it says how far it got" \
  says '^[0-9]+ s: 2000 functions, [0-9]+ a CPU-second;.* [1-9][0-9]+ kinds of rewrite; 0 faults$'
functions_of three --jobs=3
check "three jobs write what one does" diff -r one three
functions_of other --seed=2 --functions=500
check_not "another seed writes others" cmp one/00000.c other/00000.c
