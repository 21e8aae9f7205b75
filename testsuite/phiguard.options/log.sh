# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# The log and the totals.

# shellcheck source=testsuite/lib/compile.sh
. "$PHIGUARD_SOURCE/testsuite/lib/compile.sh"

all_rewrites() {
  jq -es "map(select(.record != \"unit\")) | length > 0 and all($1)" log.jsonl
}
site_of_veto() { jq -r 'select(.action == "vetoed") | .site' log.jsonl; }

# The rewrites that are counted here are phiopt's.
gcc+=(-fno-tree-tail-merge)
choose_sabotage permute-edges-only instance=1
capture guarded -O2 "${sabotage[@]}" -S "$sample" -fplugin-arg-phiguard-stats
check "one record a line" \
  test "$(wc -l <log.jsonl)" = "$(log_count log.jsonl true)"
check "a rerun logs nothing twice" test "$(log_count log.jsonl .verdict)" = 2
check "each record has the documented members" all_rewrites '
  .format == 1 and .record == "rewrite" and (.site | test("^0x[0-9a-f]{16}$"))
  and (.file | endswith("sample.c")) and .line > 0 and .column > 0
  and .function == "choose" and .pass == "phiopt1"
  and (.shape | IN("triangle", "diamond")) and (.rewrite | type) == "string"
  and has("reason") == (.verdict != "proved")'
check "a finding has its witness and its code" log_has log.jsonl '
  .verdict == "refuted" and (.witness | length) > 0
  and (.before | contains("PHI")) and (.after | contains("PHI"))'
check "stats counts the proved rewrite" says '1 proved'
check "stats counts the refuted rewrite" says '1 refuted'
# shellcheck disable=SC2016
check "the unit comes last, with its compiler and totals" jq -es \
  --arg target "$("${gcc[@]}" -dumpmachine)" --arg file "$sample" 'last
  | .format == 1 and .record == "unit" and .file == $file and .lto == "none"
  and .compiler == env.PHIGUARD_GCC_VERSION and .target == $target
  and (.phiguard | test("^[0-9]+[.][0-9]+[.][0-9]+$"))
  and (.passes | contains(["phiopt", "cselim"]))
  and (.totals | [.rewrites, .proved, .refuted, .unknown, .vetoed])
      == [2, 1, 1, 0, 1]' log.jsonl

site=$(site_of_veto)
guarded -O2 "${sabotage[@]}" -S "$sample"
check "the log is appended to" test "$(log_count log.jsonl .verdict)" = 4

mkdir elsewhere
cp "$sample" elsewhere
capture guarded -O1 "${sabotage[@]}" -S elsewhere/sample.c \
  -I"$(dirname "$sample")"
check "a site's id depends on neither folder nor options" \
  test "$(site_of_veto)" = "$site"

name=$'quote" back\\slash\ttab\nline \xff\xc3.c'
sed 's/choose/w\\u00e4hle/' "$sample" >"$name"
capture guarded -O2 -S "$name" -I"$(dirname "$sample")" -o odd.s
check "odd bytes in a name leave the log valid UTF-8" \
  iconv -f UTF-8 -t UTF-8 log.jsonl
check "odd bytes in a name are escaped" all_rewrites '
  .file == "quote\" back\\slash\ttab\nline \\xff\\xc3.c"
  and .function == "w\u00e4hle"'

# units ARGUMENT... prints the rewrites of each unit that a compile logs.
units() {
  capture guarded -O2 "$@" >&2
  jq -cs 'map(.totals.rewrites // empty)' log.jsonl
}

echo 'int nothing;' >empty.c
echo 'not C' >broken.c
check "a unit with no rewrite is logged" test "$(units -c empty.c)" = '[0]'
check "preprocessing is no unit" test "$(units -E empty.c)" = '[]'
check "nor is -fsyntax-only" test "$(units -fsyntax-only empty.c)" = '[]'
check "nor a file that does not parse" test "$(units -c broken.c)" = '[]'
check "one that a finding stops is" test "$(units -c "${sabotage[@]}" \
  -fplugin-arg-phiguard-action=error "$sample")" = '[2]'

capture guarded -O2 -S "$sample" -fplugin-arg-phiguard-tool-log=second.jsonl
check "tool-log= gets the same records" cmp log.jsonl second.jsonl
