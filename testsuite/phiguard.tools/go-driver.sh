# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Go's own driver, golang.org/x/tools/cmd/bisect, can steer the plugin.

# shellcheck source=testsuite/phiguard.tools/common.bash
. "$(dirname "$0")/common.bash"

require bisect
cp "$suite"/program/* .

check "Go's bisect succeeds" exits 0 bisect sh -c \
  '"$@" && ! grep -q MAX_EXPR dump' - "${gcc[@]}" -O2 -c high.c \
  -fdump-tree-optimized=dump -fplugin="$plugin" \
  -fplugin-arg-phiguard-bisect=PATTERN
check "and names the site" has out "high.c:$(line_of max high.c):.* highest"
check_not "and no other" has out 'magnitude|reset'

require_real_bug
read -ra options < <(options_of "$real_bug")
line=$(grep -n dg-vetoed "$real_bug" | cut -d: -f1)

# search STATUS OPTION... looks for the site that breaks the real bug's program.
search() {
  exits "$1" bisect sh -c "\"\$@\" && ${runner[*]} ./a.out" - "${gcc[@]}" \
    "${options[@]}" "$real_bug" -fplugin="$plugin" \
    -fplugin-arg-phiguard-bisect=PATTERN "${@:2}"
}

check "it finds a miscompile under action=report" \
  search 0 -fplugin-arg-phiguard-action=report
check "and names its site" has out "${real_bug##*/}:$line:"
check "it gives up if phiguard repairs that" search 1
check "since no build fails" has err 'target succeeds with no changes and all changes'
