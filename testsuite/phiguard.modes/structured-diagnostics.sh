# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# A finding is a diagnostic, so it comes in the format that was asked for.

# shellcheck source=testsuite/phiguard.modes/modes.bash
. "$(dirname "$0")/modes.bash"

require_hosted

# GCC 16 dropped the json format; SARIF came with GCC 13.
formats=()
((gcc_major >= 16)) || formats+=(json)
((gcc_major < 13)) || formats+=(sarif-stderr)

for format in "${formats[@]}"; do
  capture guarded -O2 "${sabotage[@]}" -fdiagnostics-format="$format" \
    -fplugin-arg-phiguard-stats "$sample"
  check "$format: right" runs_right
  check "$format: all is JSON, and holds the finding" \
    jq -es 'any(.. | strings; startswith("phiguard: vetoed"))' messages
done
