#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# A system-wide install under DESTDIR, as a packager makes it.

# shellcheck source=testsuite/phiguard.install/make.bash
. "$(dirname "$0")/make.bash"

stage="$scratch/a stage"
installed=/usr/lib/phiguard/$compiler_name/phiguard.so
plugin_folder=$("${gcc[@]}" -print-file-name=plugin)
[[ $plugin_folder == /* ]] || skip "needs an installed compiler"
link=$stage$(realpath "$plugin_folder")/phiguard.so

make_built install prefix=/usr DESTDIR="$stage"
check "the plugin is staged" cmp "$plugin" "$stage$installed"
check "the compiler's link omits DESTDIR" test "$(readlink "$link")" = "$installed"
if [[ $plugin_folder -ef $(/usr/bin/gcc -print-file-name=plugin) ]]; then
  check "the system compiler gets the loader's link" \
    test "$(readlink "$stage/usr/lib/phiguard.so")" = "$installed"
else
  check "only the system compiler gets the loader's link" \
    test ! -L "$stage/usr/lib/phiguard.so"
fi

make_built install prefix=/usr/local DESTDIR="$stage"
make_built uninstall prefix=/usr DESTDIR="$stage"
check "uninstall keeps a link that a later install took over" test -L "$link"
make_built uninstall prefix=/usr/local DESTDIR="$stage"
check "uninstall leaves no file or link" holds_no_file "$stage"
