# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# A search runs only the compiles that differ from an earlier one.

# shellcheck source=testsuite/phiguard.tools/common.bash
. "$(dirname "$0")/common.bash"

set_up_tools
cp "$suite"/program/* .
for unit in {1..12}; do
  echo "int pick$unit (int a, int b) { return a > b ? a : b; }" >"unit$unit.c"
done

# The name of a bytecode section ends in a number that is new for each compile.
cat >build <<'END'
#!/usr/bin/env bash
rm -f ./*.d ./*.dump
for unit in unit{1..12} low; do
  gcc -O2 -flto -ffat-lto-objects -MMD -fdump-tree-optimized=$unit.dump -S $unit.c
  [[ -s $unit.d && -s $unit.dump ]] || touch lost
  grep -m 1 -F .gnu.lto_.decls $unit.s >>compiles
done
! grep -q MIN_EXPR low.dump
END
chmod +x build

check "finds the site" exits 0 phiguard-bisect -- ./build
check "in its unit" has out "^low.c:$(line_of min low.c):"
echo "$(sort -u compiles | wc -l) of $(wc -l <compiles) compiles were run"
check "with under a third of the compiles" \
  test $((3 * $(sort -u compiles | wc -l))) -lt "$(wc -l <compiles)"
check "and with all their files" test ! -e lost

# Each build edits a header, and puts another before it in the search path.
mkdir early late
echo 'int version = VERSION;' >version.c
cat >edits <<'END'
#!/usr/bin/env bash
echo >>builds
count=$(wc -l <builds)
rm -f early/*
echo "#define VERSION $((count / 4))" >late/version.h
expected=$((count / 4))
((count % 2)) || echo "#define VERSION $((expected = 99))" >early/version.h
gcc -O2 -Iearly -Ilate -include version.h -S version.c
cmp version.s <(PHIGUARD_WORKSPACE='' gcc -O2 -DVERSION=$expected -S -o - version.c) ||
  touch stale
gcc -O2 -fdump-tree-optimized=low.dump -c low.c
! grep -q MIN_EXPR low.dump
END
chmod +x edits
check "searches a build that edits its headers" exits 0 phiguard-bisect -- ./edits
check "and never gives it a stale object" test ! -e stale
