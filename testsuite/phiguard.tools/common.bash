# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# What this suite's scripts share.

# shellcheck source=testsuite/lib/test.sh
. "$PHIGUARD_SOURCE/testsuite/lib/test.sh"

# build_for_host PROGRAM SOURCE... builds PROGRAM.c with SOURCEs from plugin/.
build_for_host() {
  local glib sources=("${@:2}")
  read -ra glib < <(pkg-config --cflags --libs glib-2.0 jansson)
  cc -std=c11 -D_GNU_SOURCE -O1 -g -Wall -Wextra -Werror -I"$PHIGUARD_SOURCE/plugin" \
    -o "$1" "$suite/$1.c" "${sources[@]/#/$PHIGUARD_SOURCE/plugin/}" \
    "$PHIGUARD_BUILD/core/core.a" "${glib[@]}"
}

real_bugs=$PHIGUARD_SOURCE/testsuite/phiguard.real-bugs

# forward FILE COMMAND... writes a script that runs COMMAND with its arguments.
forward() {
  local command=("$(command -v "$2")" "${@:3}")
  mkdir -p "$(dirname "$1")"
  printf '#!/usr/bin/env bash\nexec %s "$@"\n' "${command[*]@Q}" >"$1"
  chmod +x "$1"
}

put_tools_in_path() {
  mkdir -p bin
  ln -s "$PHIGUARD_BUILD"/phiguard-{bisect,git-step,reduce,run,summary} bin
  export PATH=$scratch/bin:$PATH
}

# Does so, and makes gcc, g++, cc and c++ the compiler under test, as they are
# for a user.
set_up_tools() {
  local name
  for name in gcc cc g++ c++; do
    forward "bin/$name" "${gcc[@]}"
  done
  mkdir tmp
  put_tools_in_path
  export TMPDIR=$scratch/tmp XDG_CACHE_HOME=$scratch/cache
  unset CC CXX MAKEFLAGS
}

# exits STATUS COMMAND... keeps what COMMAND prints in the files out and err.
exits() {
  local status=0
  "${@:2}" >out 2>err || status=$?
  cat err out
  [[ $status == "$1" ]]
}

# has FILE PATTERN... succeeds if each extended PATTERN matches a line of FILE.
has() {
  local pattern
  for pattern in "${@:2}"; do
    grep -Eq -e "$pattern" "$1" || {
      echo "no '$pattern' in $1"
      return 1
    }
  done
}

builds_used() { grep -c '^phiguard-bisect: build ' err; }

# traced_to PASS FUNCTION succeeds if those are the first in the answer, and it
# names at most three passes.
traced_to() {
  grep -m 1 '^  pass: ' out | grep -Ex "  pass: $1[0-9]*" &&
    grep -m 1 '^  function: ' out | grep -Fx "  function: $2" &&
    (($(grep -c '^  pass: ' out) <= 3))
}

tmp_is_empty() { ! compgen -G "$TMPDIR/*"; }

# line_of MARK FILE prints the number of the line with the comment MARK.
line_of() { grep -nF "/* $1 */" "$2" | cut -d: -f1; }

# options_of FILE prints the dg-options of a test.
options_of() { sed -n 's/.*dg-options "\(.*\)".*/\1/p' "$1"; }

# miscompiles FILE succeeds if that test fails only while the passes are on.
miscompiles() {
  local options
  read -ra options < <(options_of "$1")
  "${gcc[@]}" "${options[@]}" -o probe "$1" && ! run_program ./probe &&
    "${gcc[@]}" "${options[@]}" "${passes_off[@]}" -o probe "$1" &&
    run_program ./probe
}

# Sets $real_bug to a test that the compiler gets wrong, or skips the script.
require_real_bug() {
  for real_bug in "$real_bugs"/{pr111331,cselim-padding}.c; do
    ! miscompiles "$real_bug" || return 0
  done
  skip "needs a compiler with a known fault"
}

# manual_section TITLE prints that section of the walk-through.
manual_section() {
  sed -n "/^## $1\$/,/^## /p" "$PHIGUARD_SOURCE/doc/bisecting.md"
}
