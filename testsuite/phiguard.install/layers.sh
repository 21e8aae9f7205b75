#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# "make lint" lets includes go one way only, and limits the trusted lines and
# the circles of files that call each other.

# shellcheck source=testsuite/phiguard.install/make.bash
. "$(dirname "$0")/make.bash"

copy_tree() {
  rm -rf tree
  mkdir tree
  cp -r "$PHIGUARD_SOURCE"/{Makefile,plugin,testsuite} tree
}

# add FILE LINE adds LINE to plugin/FILE in the copy.
add() {
  mkdir -p "$(dirname "tree/plugin/$1")"
  echo "$2" >>"tree/plugin/$1"
}

# lint_with FILE LINE checks a copy of the tree, with LINE added to plugin/FILE.
lint_with() {
  copy_tree
  add "$1" "$2"
  make -s -C tree lint-layers
}

# count_with FILE LINES counts a plugin of 17,999 trusted lines, and so many
# more in FILE.
count_with() {
  copy_tree
  rm -r tree/plugin/{core,gcc}
  add core/ir/most.c "$(seq 17999)"
  add "$1" "$(seq "$2")"
  make -s -C tree lint-trusted
}

# lint_calls CALLER:CALLEE... checks a core that has a file for each CALLER.
lint_calls() {
  copy_tree
  rm -r tree/plugin/core
  for call; do
    add "core/ir/${call%:*}.c" "void ${call%:*} (void), ${call#*:} (void);
      void ${call%:*} (void) { ${call#*:} (); }"
  done
  make -s -C tree lint-circles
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
  lint_with layers $'first: trusted second\nsecond: trusted first'
check "a folder must say whether it is trusted" fails_saying 'marked neither' \
  lint_with layers 'extra: core/base'

check "18,000 lines may be trusted" count_with core/smt/extra.h 1
check "but no more" fails_saying '18001 trusted lines, more than 18000' \
  count_with core/smt/extra.h 2
check "an untrusted folder does not count" count_with core/report/extra.c 2
check "a trusted file in one does" fails_saying '18001 trusted lines' \
  count_with gcc/guard.cc 2

check "four files may call each other" lint_calls a:b b:c c:d d:a e:a f:e
check "but not five" fails_saying 'circle has 5 files, more than 4: core/ir/a.c' \
  lint_calls a:b b:c c:d d:e e:a
