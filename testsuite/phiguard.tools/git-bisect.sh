# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# The manual's "git bisect run", over a history whose commits are releases.

# shellcheck source=testsuite/phiguard.tools/common.bash
. "$(dirname "$0")/common.bash"

require_soak
require git micromamba
put_tools_in_path
export GIT_CONFIG_GLOBAL=/dev/null GIT_{AUTHOR,COMMITTER}_{NAME,EMAIL}=test
unset MAKEFLAGS

# The fault came with 13.3.0.
cp "$real_bugs/pr115143.c" reduced.c
git init -q gcc
for release in 10.3.0 12.1.0 unbuildable 13.2.0 13.3.0 14.1.0; do
  echo "$release" >gcc/release
  git -C gcc add release
  git -C gcc commit -qm "$release"
done

mkdir -p build/gcc
cat >build/Makefile <<'END'
all-gcc:
	compiler=$$("$$PHIGUARD_SOURCE"/testsuite/matrix/describe $$(cat ../gcc/release)) \
	  && printf '#!/bin/sh\nexec %s "$$@"\n' "$$compiler" >gcc/xgcc
	chmod +x gcc/xgcc
END

manual_section 'Find the GCC commit' | sed -n 's/^\$ //p' >commands
cd gcc
BAD=HEAD GOOD=HEAD~5 bash -e ../commands >../out 2>&1 || true
cat ../out
git bisect log >../verdicts
check "git finds the first release with the fault" \
  has ../verdicts '^# first bad commit: .* 13\.3\.0$' '^# good: .* 13\.2\.0$'
check "and skips one that does not build" has ../verdicts '^# skip: .* unbuildable'
check "the checkout stays clean" test -z "$(git status --porcelain)"
