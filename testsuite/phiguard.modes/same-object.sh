# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# A clean compile gives plain GCC's object, even where that records the options.

# shellcheck source=testsuite/lib/compile.sh
. "$PHIGUARD_SOURCE/testsuite/lib/compile.sh"

# check_same NAME ARGUMENT...
check_same() {
  "${gcc[@]}" -O2 "${@:2}" "$sample" -o out
  mv out plain
  guarded -O2 "${@:2}" "$sample" -o out
  check "$1" cmp plain out
}

check_same -g -g -c
check_same -frecord-gcc-switches -frecord-gcc-switches -c
if "${gcc[@]}" -flto "$sample"; then
  check_same "a program linked with -g -flto" -g -flto
fi

choose_sabotage permute-edges-only instance=1
guarded -O2 -g -gz=none "${sabotage[@]}" -c "$sample" -o both.o
check "another plugin is still recorded" grep -- -fplugin-arg-sabotage both.o
