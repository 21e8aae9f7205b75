#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# An install under the user's own prefix, for two compilers side by side.

# shellcheck source=testsuite/phiguard.install/make.bash
. "$(dirname "$0")/make.bash"

prefix="$scratch/my prefix"
installed=$prefix/lib/phiguard/$compiler_name/phiguard.so

make_built -s install prefix="$prefix" >advice
check "the flag to use is printed" grep -qF -- "-fplugin=$installed" advice
check "that flag guards a compile" guards -fplugin="$installed"
# --compiler takes one word, and an uninstalled GCC needs its options.
printf '#!/bin/sh\nexec %s "$@"\n' "$PHIGUARD_GCC" >this-gcc
chmod +x this-gcc
check "the tools find the plugin" \
  test "$("$prefix/bin/phiguard-bisect" --compiler=./this-gcc --print-plugin)" \
  -ef "$installed"
"$prefix/bin/phiguard-run" -- "${gcc[@]}" -S -o /dev/null -x c /dev/null 2>err
check "phiguard-run finds its helpers" grep 'guarded 1 unit' err
for tool in "${tools[@]}"; do
  check "$tool runs" "$prefix/bin/$tool" --version
  check "$tool has a manual page" test -s "$prefix/share/man/man1/$tool.1"
done

make_built install prefix=/opt/mine DESTDIR="$scratch/stage"
check "nothing lands outside the prefix" test "$(ls stage)" = opt

# The folder's name is all that install asks of a compiler.
cat >other-gcc <<'END'
#!/bin/sh
case $1 in
  -dumpmachine) echo riscv64-elf ;;
  -dumpfullversion) echo 14.2.0 ;;
esac
END
chmod +x other-gcc
other=$prefix/lib/phiguard/riscv64-elf/14.2.0/phiguard.so
PATH=$scratch:$PATH

make_built install prefix="$prefix" GCC=other-gcc
check "two compilers' plugins live side by side" ls "$installed" "$other"

make_built uninstall prefix="$prefix"
check "uninstall removes this compiler's plugin" test ! -e "$installed"
check "uninstall keeps the other's, and the tools" \
  ls "$other" "$prefix/bin/phiguard-bisect"

make_built uninstall prefix="$prefix" GCC=other-gcc
check "the last uninstall leaves no file" holds_no_file "$prefix"
check "uninstall may be repeated" make_built uninstall prefix="$prefix"
