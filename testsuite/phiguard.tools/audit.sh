# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# What phiguard-run and phiguard-summary say went unchecked, in each format.

# shellcheck source=testsuite/phiguard.tools/common.bash
. "$(dirname "$0")/common.bash"

set_up_tools
mkdir source
cp "$suite"/program/* source
min=low.c:$(line_of min source/low.c)
compile=(env -C source gcc -fPIC -c)

# audits NAME PATTERN ARGUMENT... runs phiguard-run.  It and the summary must say
# PATTERN of one thing that went unchecked.
audits() {
  rm -f log
  check "$1: builds" exits 0 phiguard-run --log=log "${@:3}"
  check "$1: phiguard-run says so" has err 'went unchecked' "$2"
  check "$1: the summary's status is as ever" exits 0 phiguard-summary log
  check "$1: it says so too" has out '^Unchecked: 1$' "$2"
  check "$1: and can fail on it" exits 1 phiguard-summary --fail-on=unchecked log
  cat log >>all.log
}

# is_checked NAME ARGUMENT...
is_checked() {
  rm -f log
  phiguard-run --log=log "${@:2}"
  check "$1 leaves nothing unchecked" \
    exits 0 phiguard-summary --fail-on=unchecked log
}

is_checked "a compile" --unproved=keep "${compile[@]}" -O2 -fwrapv -Wall low.c -o x.o
check "its unit has what an audit needs" log_has log '.record == "unit"
  and (.options | contains (["-O2", "-fwrapv"]) and (contains (["-Wall"]) | not))
  and .action == "veto" and .unproved == "keep" and .output == "x.o"
  and (.ran | contains (["phiopt"])) and has ("z3") and .functions > 0
  and .directory == "'"$(realpath source)"'"'
is_checked "a pass that is off" "${compile[@]}" -O2 -fno-ssa-phiopt low.c
check "is guarded, but has not run" log_has log '.output == "low.o"
  and (.passes - .ran | contains (["phiopt"]))'

audits "-O0" '^low.c: no guarded pass ran, at -O0$' "${compile[@]}" low.c
check "that is not covered" has out '^Covered: 0 of 1 unit$'
echo 'int table[] = { 1 };' >source/data.c
is_checked "a unit with no function" "${compile[@]}" -O2 data.c

audits "bytecode" '^low.c: no guarded link' "${compile[@]}" -O2 -flto low.c
link='gcc -O2 -flto -shared -nostdlib'
is_checked "a guarded link" sh -c \
  "cd source && gcc -O2 -flto -fPIC -c low.c high.c && $link low.o high.o"
for seed in '' -frandom-seed=0; do
  audits "bytecode that a link leaves out $seed" 'c: no guarded link' sh -c \
    "cd source && gcc -O2 -flto $seed -fPIC -c low.c high.c && $link low.o"
done

is_checked "bytecode on which only the link runs a guarded pass" --passes=-phiopt,-phiprop \
  sh -c "cd source && gcc -O2 -flto -fPIC -c low.c && $link low.o"
is_checked "an archive whose members share an id" sh -c \
  "cd source && gcc -O2 -flto -frandom-seed=0 -fPIC -c low.c high.c &&
   ar rc both.a low.o high.o && $link -Wl,--whole-archive both.a -Wl,--no-whole-archive"
is_checked "standard input" sh -c 'gcc -O2 -c -x c - <source/data.c'
check "names its output as GCC does" log_has log '.output == "-.o"'

audits "an idle off=" '^off=low.c:1 matched no site$' --off=low.c:1 "--off=$min" \
  "${compile[@]}" -O2 low.c high.c

mkdir other
cp "$(type -P true)" other/clang
audits "another compiler" 'left alone 1 compile by clang' other/clang -c source/low.c

echo 'int *same (int *p, int *q) { if (p == q) p = q; return p; }' >'source/a b{.c'
audits "an unproved rewrite" '^a b\{.c:1:[0-9]+: unknown .* kept: it puts one pointer' \
  --unproved=keep "${compile[@]}" -O2 'a b{.c'
is_checked "its veto" "${compile[@]}" -O2 'a b{.c'

cat "$suite/inputs/0.1.0.jsonl" >>all.log
check "JSON has the same status" exits 1 phiguard-summary --format=json all.log
check "and the same content" jq -e '(.findings | length) == 2 and .covered < .units
  and .by_pass.phiopt1.proved > 0 and (.unchecked | map (.kind) | unique)
  == ["no-pass-ran", "other-compiler", "unlinked-bytecode", "unmatched-off", "unproved"]' out
check "a wrong format is refused" exits 2 phiguard-summary --format=xml all.log
check "and the right ones named" has err 'text, json, sarif'
check "so is a wrong --fail-on" exits 2 phiguard-summary --fail-on=all all.log

check "SARIF has the same status" exits 1 phiguard-summary --format=sarif all.log
check "a rule for each result" jq -e '.runs[0]
  | (.results | map (.ruleId) | unique) == (.tool.driver.rules | map (.id) | sort)' out
check "named for its reason" jq -e '.runs[0].results
  | any (.ruleId == "changes-the-result" and .level == "warning")' out
check "and a place in the checkout" jq -e '.runs[0].results[].locations[0]?.physicalLocation
  | select (.artifactLocation.uri == "source/a%20b%7B.c") | .region.startLine == 1' out

schema=${PHIGUARD_SARIF_SCHEMA-}
[[ -f $schema ]] || skip "needs SARIF's schema, in PHIGUARD_SARIF_SCHEMA"
require jsonschema
check "SARIF validates against its schema" jsonschema -i out "$schema"
jq '.runs[0].results[0].level = "bad"' out >invalid
check_not "which can reject" jsonschema -i invalid "$schema"
