# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# graph= draws each finding.

# shellcheck source=testsuite/phiguard.tools/common.bash
. "$(dirname "$0")/common.bash"

require dot
guarded=("${gcc[@]}" -fplugin="$plugin" -fplugin-arg-phiguard-graph=graphs -c)

mkdir graphs
"${guarded[@]}" -O2 "$suite/program/low.c"
check_not "a proved rewrite is not drawn" compgen -G 'graphs/*'

require_real_bug
read -ra options < <(options_of "$real_bug")
name='a "b" <i>&amp;{c|d} \N \l.c'
cp "$real_bug" "$name"
"${guarded[@]}" "${options[@]}" -o bug.o "$name"
graphs=(graphs/*)
check "a finding is drawn once" test "${#graphs[@]}" = 1 -a -s "${graphs[0]}"
check "dot accepts the graph" exits 0 dot -Tjson "${graphs[0]}"
check "without a warning" test ! -s err

# What dot would draw, as opposed to what it was given.
jq -r '.. | select(.op? == "T").text' out >drawn
check "it has both sides and their statements" \
  has drawn '[Bb]efore' '[Aa]fter' 'if \('
check "GIMPLE's angle brackets stay text" has drawn 'PHI <.*>|MEM.*\[|_EXPR <'
check "so does the file's name" grep -F "$name" drawn
check "the witness's path is marked" jq -e 'any(.edges[]; .color == "red")' out
# The fault is cselim's on compilers whose phiopt has none that is known.
check "so is the removed branch, or the new store's value" \
  has "${graphs[0]}" 'bgcolor="khaki1">(if \(|cstore_)'

# check_drawn WHAT NAME
check_drawn() {
  rm -f graphs/*
  cp "$real_bug" "$2"
  check "$1: compiles" "${guarded[@]}" "${options[@]}" -o bug.o "$2"
  check "$1: dot draws it" dot -Tsvg -O graphs/*.dot
}

check_drawn "the longest name" "$(printf 'é%.0s' {1..126})x.c"
check_drawn "characters that XML forbids" $'\xef\xbf\xbe\xef\xbf\xbf\x01.c'
