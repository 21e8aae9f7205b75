# shellcheck shell=bash
# What this suite's scripts share.

# shellcheck source=testsuite/lib/test.sh
. "$PHIGUARD_SOURCE/testsuite/lib/test.sh"

# build_for_host PROGRAM SOURCE... builds PROGRAM.c with SOURCEs from plugin/.
build_for_host() {
  local glib sources=("${@:2}")
  read -ra glib < <(pkg-config --cflags --libs glib-2.0)
  cc -std=c11 -O1 -g -Wall -Wextra -Werror -I"$PHIGUARD_SOURCE/plugin" \
    -o "$1" "$suite/$1.c" "${sources[@]/#/$PHIGUARD_SOURCE/plugin/}" "${glib[@]}"
}
