# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# phiguard-summary.

# shellcheck source=testsuite/phiguard.bisect/common.bash
. "$(dirname "$0")/common.bash"

set_up_tools

# record KIND PASS SHAPE VERDICT [MEMBERS]
record() {
  jq -nc '$ARGS.positional as [$record, $pass, $shape, $verdict]
    | {format: 1, $record, $pass, $shape, $verdict, file: "a.c", line: 3,
       column: 7, function: "f", action: "vetoed", reason: "why",'"${5-}}" \
    --args "${@:1:4}"
}

{
  record rewrite phiopt1 triangle proved
  record rewrite phiopt1 diamond unknown
  record shape phiopt1 other none
  record newer phiopt1 other none
} >clean.log
{
  record rewrite cselim diamond forbidden 'line: 10, file: "%s \"q\".c"'
  record rewrite phiopt1 triangle refuted 'witness: "x = 1"'
  record rewrite phiopt1 triangle refuted 'witness: "x = 1"'
  record skip phiopt2 other crashed
} >-findings.log

check "no finding is status 0" exits 0 phiguard-summary <clean.log
check "a finding is status 1" exits 1 phiguard-summary -- clean.log -findings.log
check "totals and findings" diff out - <<'END'
pass         rewrites     proved    unknown    refuted  forbidden    crashed
cselim              1          0          0          0          1          0
phiopt1             4          1          1          2          0          0
all                 5          1          1          2          1          0

shape        rewrites     proved    unknown    refuted  forbidden    crashed
diamond             2          0          1          0          1          0
triangle            3          1          0          2          0          0
all                 5          1          1          2          1          0

Findings: 3
%s "q".c:10:7: forbidden cselim rewrite in f, vetoed: why
a.c:3:7: refuted phiopt1 rewrite in f, vetoed: why
  witness: x = 1
  2 times
Passes undone for a whole function: 1
a.c:3:7: crashed phiopt2 rewrite in f, vetoed: why
END

check "an empty log is status 0" exits 0 phiguard-summary /dev/null
check "a missing log is status 2" exits 2 phiguard-summary absent.log
check "and is named" has err 'cannot read absent.log'
echo '{"format": 1, "rec' >>clean.log
check "a broken log is status 2" exits 2 phiguard-summary clean.log
check "and the line is named" has err 'clean.log:5: not a record'

gcc -O2 -fplugin="$plugin" -fplugin-arg-phiguard-log=real.log \
  -c "$suite"/program/*.c
check "reads the plugin's log" exits 0 phiguard-summary real.log
check "and counts it" has out "^all +$(wc -l <real.log) " '^cselim +2 '
