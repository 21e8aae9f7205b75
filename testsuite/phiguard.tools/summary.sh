# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# phiguard-summary.

# shellcheck source=testsuite/phiguard.tools/common.bash
. "$(dirname "$0")/common.bash"

set_up_tools

# record KIND PASS SHAPE VERDICT [MEMBERS]
record() {
  jq -nc '$ARGS.positional as [$record, $pass, $shape, $verdict]
    | {format: 1, $record, $pass, $shape, $verdict, site: "0x1", file: "a.c",
       line: 3, column: 7, function: "f", action: "vetoed", reason: "why"}
    + {'"${5-}}" --args "${@:1:4}"
}

{
  record rewrite phiopt1 triangle proved
  record rewrite phiopt1 diamond unknown
  record shape phiopt1 other none
  record newer phiopt1 other none
  record unit - - - 'lto: "bytecode"'
  record unit - - - 'lto: "partition"'
} >clean.log
{
  record rewrite phiopt2 triangle refuted 'witness: "x = 2", file: "../a.c"'
  record rewrite phiopt1 triangle refuted 'witness: "x = 1", file: "../a.c"'
  record rewrite cselim diamond forbidden 'site: "0x2", file: "%s \"q\".c"'
  record rewrite phiopt1 triangle refuted 'site: "0x3", line: 9, action: "kept"'
  record skip phiopt2 other crashed 'site: "0x4"'
  record skip phiopt2 other unknown 'site: "0x5"'
} >-findings.log

check "no finding is status 0" exits 0 phiguard-summary <clean.log
check "a finding is status 1" exits 1 phiguard-summary -- clean.log -findings.log
check "totals and findings" diff out - <<'END'
pass         rewrites     proved    unknown    refuted  forbidden    crashed
cselim              1          0          0          0          1          0
phiopt1             4          1          1          2          0          0
phiopt2             1          0          0          1          0          0
all                 6          1          1          3          1          0

shape        rewrites     proved    unknown    refuted  forbidden    crashed
diamond             2          0          1          0          1          0
triangle            4          1          0          3          0          0
all                 6          1          1          3          1          0

Covered: 2 units (1 LTO partition)
Findings: 4
a.c:9:7: refuted phiopt1 rewrite in f, kept: why
a.c:3:7: crashed phiopt2 run on all of f, vetoed: why
%s "q".c:3:7: forbidden cselim rewrite in f, vetoed: why
../a.c:3:7: refuted phiopt1 rewrite in f, vetoed: why
  witness: x = 1
  met 2 times
Functions in which a pass was undone, with no finding: 1
a.c:3:7: unknown phiopt2 run on all of f, vetoed: why
Unchecked: 0
END
mv out expected
cat clean.log ./-findings.log >all.log

# reads_the_same NAME COMMAND..., which filters all.log.
reads_the_same() {
  "${@:2}" <all.log >variant.log
  check "$1: status 1" exits 1 phiguard-summary variant.log
  check "$1: the same summary" cmp expected out
}
reads_the_same "another order" tac
reads_the_same "blank lines" sed 'G; 1i \ '
reads_the_same CRLF sed 's/$/\r/'
reads_the_same "a byte-order mark" sed '1s/^/\xef\xbb\xbf/'
reads_the_same "no final newline" head -c -1
check "none is warned of" test ! -s err
reads_the_same "a last line cut off" cat - <(printf '{"format": 1, "rec')
check "that is" has err 'warning: variant.log:13: .*cut off'

cp all.log copy.log
check "a log given twice" exits 1 phiguard-summary all.log ./all.log copy.log
check "counts once" cmp expected out
check "with a warning" has err 'warning: copy.log is the same'

# is_damaged NAME LINE CAUSE puts LINE third, after a blank one.
is_damaged() {
  { head -n 1 all.log && printf '\n%s\n' "$2" && tail -n +2 all.log; } >bad.log
  check "$1: status 2" exits 2 phiguard-summary bad.log
  check "$1: is placed" has err "error: bad.log:3: not a record.*$3"
  check "$1: hides no finding" cmp expected out
}
is_damaged "half a record" '{"format": 1, "rec' ''
is_damaged "other JSON" '[1]' format
is_damaged "a later format" "$(record unit - - - 'format: 2')" format
is_damaged "a strange verdict" "$(record rewrite phiopt1 other fine)" verdict

tr '\n' '\r' <all.log >joined.log
check "records on one line are damage" exits 2 phiguard-summary joined.log
check "and not a line cut off" has err 'error: joined.log:1: not a record'

check "an empty log is status 2" exits 2 phiguard-summary /dev/null
check "and is named" has err '/dev/null holds no record'
check "and gets no summary" test ! -s out
check "a missing log is status 2" exits 2 phiguard-summary absent.log
check "and is named too" has err 'cannot read absent.log: No such file'

{
  record rewrite phiopt1 triangle refuted 'file: "a/util.c"'
  record rewrite phiopt1 triangle refuted 'file: "b/util.c"'
} >twins.log
check "two files with one site id" exits 1 phiguard-summary twins.log
check "are two findings" has out '^Findings: 2'

escapes='"\u001b[2J\u009b\r\n\u202e"'
record rewrite $'\e[1m' other refuted "file: $escapes, witness: $escapes" >odd.log
check "escapes are read" exits 1 phiguard-summary odd.log
check "and spelt out" grep -F 'witness: \x1b[2J\xc2\x9b\x0d\x0a\xe2\x80\xae' out
check_not "everywhere" grep '[^ -~]' out

check "reads the log of release 0.1.0" \
  exits 1 phiguard-summary "$suite/inputs/0.1.0.jsonl"
check "and finds its two sites" has out '^Covered: unknown' '^Findings: 2' \
  '^pr108166.c:13:36: refuted' '^pr111331.c:14:6: refuted'
check "reads the log of release 0.5.0" \
  exits 1 phiguard-summary "$suite/inputs/0.5.0.jsonl"
check "all of it" has out '^Covered: 3 units \(1 LTO partition\)' '^Findings: 1' \
  '^pr111331.c:.* refuted' '^Unchecked: 0' \
  "^all +$(log_count "$suite/inputs/0.5.0.jsonl" '.record == "rewrite"') "
check "and finds no damage" test ! -s err

gcc -O2 -fplugin="$plugin" -fplugin-arg-phiguard-log=real.log \
  -c "$suite"/program/*.c
check "reads the plugin's log" exits 0 phiguard-summary real.log
check "and counts it" has out "^all +$(log_count real.log .verdict) " \
  '^cselim +2 ' '^Covered: 2 units$'
