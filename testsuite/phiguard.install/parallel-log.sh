#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# The compiles of a parallel build write one intact log.

# shellcheck source=testsuite/phiguard.install/project.bash
. "$(dirname "$0")/project.bash"

files=16
functions=60

# Names longer than a pipe's or stdio's buffer would split a record that was
# written in pieces.
padding=$(printf '%09000d' 0)
for ((file = 0; file < files; file++)); do
  for ((function = 0; function < functions; function++)); do
    echo "int f${file}_${function}_$padding (int a, int b)"
    echo "{ int r = b; if (a > b) r = a; return r; }"
  done >"part$file.c"
done

parts=(part*.c)
make -f plain.mk -j"$files" CC="$CC $guard" "${parts[@]/%.c/.o}"

# Parses each line by itself, and fails on one that is not a whole record.
logged_functions() { jq -Rrn 'inputs | fromjson.function // empty' log.jsonl >functions; }

check "every line is one record" logged_functions
check "every rewrite is there" \
  test "$(sort -u functions | wc -l)" = $((files * functions))
check "none is there twice" test -z "$(sort functions | uniq -d)"
