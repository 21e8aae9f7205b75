#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# "make lint-layers" lets includes go one way only.

# shellcheck source=testsuite/phiguard.install/make.bash
. "$(dirname "$0")/make.bash"

# lint_with FILE LINE checks a copy of the tree, with LINE added to plugin/FILE.
lint_with() {
  rm -rf tree
  mkdir tree
  cp -r "$PHIGUARD_SOURCE"/{Makefile,plugin,testsuite} tree
  mkdir -p "$(dirname "tree/plugin/$1")"
  echo "$2" >>"tree/plugin/$1"
  make -s -C tree lint-layers
}

check "an include may go down" \
  lint_with core/ir/extra.c '#include "core/base/arena.h"'
check "but not up" fails_saying \
  '^plugin/core/base/extra.c:1: core/base may not include core/ir/ssa.h$' \
  lint_with core/base/extra.c '#include "core/ir/ssa.h"'
check "nor up by a relative path" fails_saying 'core/base may not include' \
  lint_with core/base/extra.c '#include "../ir/ssa.h"'
check "a folder must have a layer" fails_saying 'is not in plugin/layers' \
  lint_with core/extra/extra.c '#include "core/base/arena.h"'
check "the layers may have no cycle" fails_saying 'is not above' \
  lint_with layers $'first: second\nsecond: first'
