# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# What the scripts of this suite share.

# shellcheck source=testsuite/lib/test.sh
. "$PHIGUARD_SOURCE/testsuite/lib/test.sh"

# The variables are for the scripts.
# shellcheck disable=SC2034
tools=(phiguard-{bisect,git-step,reduce,run,summary})
# shellcheck disable=SC2034
compiler_name=$("${gcc[@]}" -dumpmachine)/$PHIGUARD_GCC_VERSION

unset MAKEFLAGS MFLAGS MAKELEVEL

# make_in FOLDER ARGUMENT... runs phiguard's Makefile with that BUILD.
make_in() {
  make --no-print-directory -C "$PHIGUARD_SOURCE" GCC="$PHIGUARD_GCC" \
    BUILD="$1" "${@:2}"
}

# make_built ARGUMENT... works on the build under test, and leaves it alone.
make_built() { make_in "$PHIGUARD_BUILD" --old-file=all "$@"; }

# guards OPTION... succeeds if a compile with them has a rewrite checked.
guards() {
  rm -f guards.jsonl
  "${gcc[@]}" -O2 -S -o /dev/null -x c - "$@" \
    -fplugin-arg-phiguard-log=guards.jsonl \
    <<<'int f (int a, int b) { int r = b; if (a > b) r = a; return r; }' &&
    log_has guards.jsonl '.verdict == "proved"'
}

# fails_saying PATTERN COMMAND...
fails_saying() {
  ! "${@:2}" &>output && cat output && grep -Eq -- "$1" output
}

holds_no_file() { [[ -z $(find "$1" ! -type d) ]]; }
