#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# The configure script of a real project, GCC's copy of zlib, answers the same.

# shellcheck source=testsuite/phiguard.install/project.bash
. "$(dirname "$0")/project.bash"

gcc_source=$("$PHIGUARD_SOURCE/testsuite/lib/gcc-source") ||
  skip "needs gcc-12-source"
((${#runner[@]} == 0)) || skip "needs a native compiler"

# answers FOLDER COMMAND... configures there, with COMMAND as a prefix.
answers() {
  mkdir "$1"
  env -C "$1" "${@:2}" "$gcc_source/zlib/configure" --disable-multilib \
    --cache-file=cache CFLAGS='-O2 -flto' >&2
  # Leave out what only repeats CC.
  grep -Ev '^ac_cv_(env_|prog_(ac_ct_)?(CC|CPP)=)' "$1/cache"
}

answers plain >expected
check "configure has answers" grep -q _cv_prog_compiler_pic_works expected
check "under phiguard-run" diff expected <(answers run phiguard-run)
check "with the flag in CC" \
  diff expected <(answers flag env CC="$CC -fplugin=phiguard.so")
