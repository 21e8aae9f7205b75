#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# ccache, with the unguarded objects already in its cache.

# shellcheck source=testsuite/phiguard.install/project.bash
. "$(dirname "$0")/project.bash"

require ccache
require_fault
# runtest switches ccache off.
unset CCACHE_DISABLE
export CCACHE_DIR=$scratch/cache CCACHE_CONFIGPATH=/dev/null
build=(make -f plain.mk --always-make CC="ccache $CC")
hits() { ccache --print-stats | awk '/_cache_hit\t/ { n += $2 } END { print n }'; }

"${build[@]}"
check_run ./program "${build[@]}"
check "only the plain rebuild used the cache" test "$(hits)" = 2

"${build[@]}" CC="ccache $CC ${guard/phiguard.so/$plugin}"
check_guarded "CC=" ./program
