# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Help, and errors in the plugin's arguments.

# shellcheck source=testsuite/lib/compile.sh
. "$PHIGUARD_SOURCE/testsuite/lib/compile.sh"

# rejects ARGUMENT CAUSE
rejects() {
  capture "${gcc[@]}" -O2 -fplugin="$plugin" "-fplugin-arg-phiguard-$1" "$sample"
  check "$1 is an error" test "$status" = 1 -a ! -e a.out
  check "$1: the cause is named" says "error: .*$2"
}

rejects colour=red colour
rejects action=ignore 'ignore'
check "a bad value lists the good ones" says 'veto.*report.*error'
rejects action action
rejects unproved=maybe maybe
rejects shapes=yes shapes
rejects stats=yes stats
rejects self-test=all all
rejects log log
rejects log=missing/log.jsonl 'missing/log.jsonl.*No such file'
rejects log=. 'Is a directory'

capture "${gcc[@]}" -O2 -fplugin="$plugin" "$sample" \
  -fplugin-arg-phiguard-log=/dev/full
check "a log that fills up is an error" says 'error: .*/dev/full.*No space'

"${gcc[@]}" -fplugin="$plugin" -v --help >messages 2>&1 || true
for option in action unproved log shapes stats graph off bisect; do
  check "gcc -v --help describes $option" says "^ +${option}[= ]"
done
