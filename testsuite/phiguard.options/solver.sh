# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Without Z3, or without memory for it, the verdict is "unknown".

# shellcheck source=testsuite/lib/compile.sh
. "$PHIGUARD_SOURCE/testsuite/lib/compile.sh"

require_hosted

soname=${PHIGUARD_Z3_SONAME-}
[[ $soname ]] || skip "needs PHIGUARD_Z3_SONAME, which make sets"
sample=$PHIGUARD_SOURCE/testsuite/phiguard.wrong-edits/wrong-value.c
choose_sabotage swap-arguments
options=(-O2 -I"$PHIGUARD_SOURCE/testsuite/include")
compile=(guarded "${sabotage[@]}" "${options[@]}" "$sample")

# with_library FOLDER COMMAND...
with_library() { LD_LIBRARY_PATH=$PWD/$1 "${@:2}"; }

mkdir damaged empty
echo 'no library' >"damaged/$soname"
cc -shared -x c /dev/null -o "empty/$soname"

for library in damaged empty; do
  capture with_library "$library" "${compile[@]}"
  check "$library: says so once" says_times 1 'note: .*Z3 could not be loaded'
  check "$library: says why" says "$library/$soname"
  check "$library: still vetoes" runs_right
  capture with_library "$library" "${compile[@]}" \
    -fplugin-arg-phiguard-action=error
  check "$library: fails under action=error" \
    says 'error: .*Z3 could not be loaded'
  check "$library: with its status" test "$status" != 0
done

# limited KILOBYTES COMMAND...
limited() (ulimit -v "$1" && "${@:2}")

# From the least that the compiler needs, up to enough for Z3.
least=32768
until limited "$least" "${gcc[@]}" "${sabotage[@]}" "${options[@]}" -S \
  "$sample" &>/dev/null; do
  ((least += 8192, least < 1048576)) || skip "cannot limit the compiler's memory"
done
: >all-messages
: >all.jsonl
for ((more = 8192; more <= 81920; more += 6144)); do
  capture limited $((least + more)) "${compile[@]}" -S
  cat messages >>all-messages
  cat log.jsonl >>all.jsonl
done
check_not "too little memory crashes nothing" \
  grep -q 'internal compiler error' all-messages
check "it gives unknown" log_has all.jsonl \
  '.verdict == "unknown" and (.reason | test("budget"))'
check "and enough gives the finding" log_has log.jsonl '.verdict == "refuted"'
