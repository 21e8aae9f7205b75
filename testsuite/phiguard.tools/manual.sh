# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Each tool's --help and manual page name the same options.

# shellcheck source=testsuite/phiguard.tools/common.bash
. "$(dirname "$0")/common.bash"

require groff

for tool in phiguard-{bisect,git-step,hunt,reduce,run,summary}; do
  page=$PHIGUARD_SOURCE/doc/man/$tool.1
  check "$tool --version" exits 0 "$PHIGUARD_BUILD/$tool" --version
  check "$tool has a version" has out "^$tool [0-9]+\.[0-9]"
  check "$tool --help" exits 0 "$PHIGUARD_BUILD/$tool" --help
  check "$tool.1 has the options of --help" diff \
    <(grep -oE '^  --[a-z-]+' out | tr -d ' ') \
    <(sed 's/\\-/-/g' "$page" | grep -A1 '^\.TP' | grep -oE -e '--[a-z-]+')
  check "$tool.1 is well formed" test -z "$(groff -man -ww -z "$page" 2>&1)"
done
