# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# ccache must not hand back an object that was compiled without the guard.

# shellcheck source=testsuite/phiguard.modes/modes.bash
. "$(dirname "$0")/modes.bash"

require_hosted

require ccache
# runtest switches ccache off.
unset CCACHE_DISABLE
export CCACHE_DIR=$scratch/cache CCACHE_CONFIGPATH=/dev/null
compile=(ccache "${gcc[@]}" -O2 "${sabotage[@]}" -c "$sample" -o sample.o)

build() { "${compile[@]}" "$@" && "${gcc[@]}" sample.o; }
hits() { ccache --print-stats | awk '/_cache_hit\t/ { n += $2 } END { print n }'; }

capture build
check "unguarded: wrong" runs_wrong
capture build -fplugin="$plugin"
check "guarded, with the wrong object cached: right" runs_right

capture build -fplugin="$plugin"
check "again: from the cache" test "$(hits)" = 1
check "again: right" runs_right
check "again: the finding is repeated" says 'phiguard: vetoed'
