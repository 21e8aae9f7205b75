# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# phiguard-bisect traces PR128588 to the first test of its chain.

# shellcheck source=testsuite/phiguard.tools/common.bash
. "$(dirname "$0")/common.bash"

require_hosted
set_up_tools

cp "$real_bugs/pr128588.c" .
line=$(grep -n dg-vetoed pr128588.c | cut -d : -f 1)
echo "gcc -O2 \"\$@\" pr128588.c -o program && timeout 20 ${runner[*]} ./program" >build
! bash build || skip "needs a compiler with this fault"

check "it is found" exits 0 phiguard-bisect -- bash build
check "in iftoswitch, on classify" traced_to iftoswitch classify
check "at the first test of the chain" has out "^pr128588.c:$line: site "
check "as GCC's fault" has out '^GCC is at fault' 'with ch = '
site=$(grep -Eom 1 -- '-fplugin-arg-phiguard-off=[^ ]*' out)
check "the off= that it offers repairs the program" \
  bash build -fplugin="$plugin" -fplugin-arg-phiguard-action=report "$site"
