# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Runs folding.cc inside the compiler, under flags that change what overflow
# and floats mean.

# shellcheck source=testsuite/lib/test.sh
. "$PHIGUARD_SOURCE/testsuite/lib/test.sh"

tester=$PHIGUARD_BUILD/folding/folding.so
MAKEFLAGS='' make -s -j"$PHIGUARD_JOBS" -C "$PHIGUARD_SOURCE" -f Makefile \
  -f testsuite/phiguard.differential/folding.mk \
  GCC="$PHIGUARD_GCC" BUILD="$PHIGUARD_BUILD" "$tester"

rounds=100
is_soak && rounds=2500
echo 'void host (void) {}' >host.c

for flag in -ftrapping-math -fno-trapping-math -fsignaling-nans \
  -fno-strict-overflow -ftrapv; do
  check "$flag: runs to its end" "${gcc[@]}" -O2 "$flag" -S host.c \
    -fplugin="$tester" -fplugin-arg-folding-rounds="$rounds" >results
  cat results
  while read -r outcome what; do
    report "$outcome" "$flag: $what"
  done < <(grep -E '^(pass|fail) ' results)
  check "$flag: compares something" grep -q '^pass ' results
done
