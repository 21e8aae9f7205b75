# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# The plugin is loaded into a GCC that it was not built for.

# shellcheck source=testsuite/lib/compile.sh
. "$PHIGUARD_SOURCE/testsuite/lib/compile.sh"

for other in gcc-12 gcc-11 ''; do
  [[ $other ]] || skip "needs gcc-11 or gcc-12 beside the compiler under test"
  version=$("$other" -dumpfullversion) || continue
  [[ ${version%%.*} == "$gcc_major" ]] || break
done

capture "$other" -O2 -fplugin="$plugin" "$sample"
check "it is an error, not a crash" test "$status" = 1
check "the plugin's GCC is named" says "GCC ${PHIGUARD_GCC_VERSION//./\\.}"
check "the running GCC is named" says "GCC ${version//./\\.}"
check "the way to rebuild is given" says 'make GCC='
