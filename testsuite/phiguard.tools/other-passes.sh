# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# The tools, on the fault of a pass that is guarded only on request.

# shellcheck source=testsuite/phiguard.tools/common.bash
. "$(dirname "$0")/common.bash"

set_up_tools
cp "$real_bugs/pre-varargs.c" .
line=$(grep -n dg-vetoed pre-varargs.c | cut -d : -f 1)
build=(sh -c "gcc -O2 pre-varargs.c && ${runner[*]} ./a.out")
! "${build[@]}" || skip "needs a compiler with this fault"

check "a narrow list leaves the pass to be found" \
  exits 0 phiguard-bisect --passes=default -- "${build[@]}"
check "and it is" traced_to pre report
check "a wrong list is refused" exits 2 phiguard-bisect --passes=vrp -- true
check "and the passes are named" has err "unknown pass 'vrp'.*forwprop"

check "its finding explains the failure" exits 0 phiguard-bisect -- "${build[@]}"
check "it is tail merging" has out "pre-varargs.c:$line: site" \
  '^  function: report$' '^  pass: pre$' '^  verdict: refuted$'
check "found in at most 6 builds" test "$(builds_used)" -le 6
read -ra remedy < <(sed -n 's/^  keep it off with://p' out)
gcc -O2 -fplugin="$plugin" -fplugin-arg-phiguard-action=report "${remedy[@]}" \
  pre-varargs.c
check "its remedy works" run_program ./a.out

check "phiguard-run repairs it" exits 0 \
  phiguard-run --passes=all --log=log --graph=graphs -- "${build[@]}"
check "and lists it" has err "pre-varargs.c:$line:.* refuted pre rewrite in report"
check "and draws it" grep -rq 'record (1, -1)' graphs
phiguard-summary log >summary || true
check "the summary has the pass and the finding" \
  has summary '^pre ' 'refuted pre rewrite in report'

require cvise
echo '{ "first": [], "main": [], "last": [{ "pass": "blank" }] }' >passes.json
check "phiguard-reduce takes it" exits 0 phiguard-reduce --passes=all \
  --cvise=--pass-group-file="$scratch/passes.json" -- gcc -O2 -c pre-varargs.c
check "and reports the pass" has out '^   pass: pre$'
