# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Go's own driver, golang.org/x/tools/cmd/bisect, can steer the plugin.

# shellcheck source=testsuite/phiguard.bisect/common.bash
. "$(dirname "$0")/common.bash"

require bisect
cp "$suite"/program/* .

check "Go's bisect succeeds" exits 0 bisect sh -c \
  '"$@" && ! grep -q MAX_EXPR dump' - "${gcc[@]}" -O2 -c high.c \
  -fdump-tree-optimized=dump -fplugin="$plugin" \
  -fplugin-arg-phiguard-bisect=PATTERN
check "and names the site" has out "high.c:$(line_of max high.c):.* highest"
check_not "and no other" has out 'magnitude|reset'
