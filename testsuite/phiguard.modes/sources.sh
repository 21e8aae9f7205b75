# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# The ways in which a source can be named, saved and handed over.

# shellcheck source=testsuite/phiguard.modes/modes.bash
. "$(dirname "$0")/modes.bash"

require_hosted

include=-I$(dirname "$sample")

verdicts() { jq -c '[.line, .pass, .shape, .rewrite, .verdict]' log.jsonl; }

# check_same_verdicts NAME ARGUMENT...
check_same_verdicts() {
  capture guarded -O2 "$include" "${sabotage[@]}" "${@:2}"
  check "$1: right" runs_right
  check "$1: the same verdicts" test "$(verdicts)" = "$expected"
}

check_repaired "the plain file" -O2 "$sample"
expected=$(verdicts)

mkdir 'a folder'
cp "$sample" 'a folder/größe 1.c'
check_same_verdicts "spaces and non-ASCII" 'a folder/größe 1.c'
check "the log has that name" \
  log_has log.jsonl '.file == "a folder/größe 1.c"'

sed 's/$/\r/' "$sample" >crlf.c
check_same_verdicts CRLF crlf.c

printf '\xef\xbb\xbf' | cat - "$sample" >bom.c
check_same_verdicts "a byte-order mark" bom.c

check_same_verdicts "standard input" -x c - <"$sample"

guarded -E "$sample" -o preprocessed.i
check_same_verdicts "a preprocessed file" preprocessed.i

# The header is removed, so that only its precompiled form can be read.
cp "$sample" precompiled.h
guarded -O2 "$include" "${sabotage[@]}" -x c-header precompiled.h
rm precompiled.h
echo '#include "precompiled.h"' >includer.c
check_same_verdicts "a precompiled header" includer.c
