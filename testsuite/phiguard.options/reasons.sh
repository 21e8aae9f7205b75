# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# doc/log.md lists the reasons that the plugin can give, and no others.

# shellcheck source=testsuite/lib/test.sh
. "$PHIGUARD_SOURCE/testsuite/lib/test.sh"

table=$PHIGUARD_SOURCE/plugin/core/base/reasons.def

sed -n 's/^DEF_REASON ([A-Z0-9_]*, "\(.*\)")$/\1/p' "$table" >defined
sed -n '/^## Reasons/,/^## Site/s/^- //p' "$PHIGUARD_SOURCE/doc/log.md" >listed
check "each entry of the table is read" \
  test "$(wc -l <defined)" = "$(grep -c '^DEF_REASON' "$table")"
check "the manual lists the table" diff defined listed

sed -n 's/^DEF_REASON (\([A-Z0-9_]*\),.*/\1/p' "$table" | sort >enumerators
grep -rohwFf enumerators --include='*.c' --include='*.cc' \
  "$PHIGUARD_SOURCE/plugin" | sort -u >used
check "each reason is given somewhere" diff enumerators used
