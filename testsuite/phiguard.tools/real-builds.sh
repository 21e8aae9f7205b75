# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# The search for a pass, in builds as users have them.

# shellcheck source=testsuite/phiguard.tools/common.bash
. "$(dirname "$0")/common.bash"

set_up_tools

# The copy in one.c is made by a library call only if ldist runs there.  Each
# file has a static function of one name.
for file in one two; do
  cat >$file.c <<END
static __attribute__ ((noipa)) void
clear (char *bytes, long count)
{
  for (long i = 0; i < count; i++)
    bytes[i] = MARK_$file;
}

void
$file (char *bytes, long count)
{
  clear (bytes, count);
}
END
done
sed -i 's/MARK_one/1/; s/MARK_two/2/' one.c two.c
cat >main.c <<'END'
void one (char *, long), two (char *, long);
static int has_seen_one;

__attribute__ ((used, noipa)) void *
memset (void *bytes, int value, __SIZE_TYPE__ count)
{
  has_seen_one |= value == 1;
  while (count)
    ((volatile char *) bytes)[--count] = value;
  return bytes;
}

int
main (void)
{
  char bytes[64];
  one (bytes, sizeof bytes);
  two (bytes, sizeof bytes);
  return *(volatile int *) &has_seen_one;
}
END
cat >Makefile <<'END'
CFLAGS = -O3 $(MORE)
check: program
	$(PHIGUARD_RUNNER) ./program
program: main.o one.o two.o
	$(CC) $(CFLAGS) -o $@ $^
END

finds_ldist() {
  exits 0 phiguard-bisect "$@" && traced_to ldist clear &&
    has <(grep -m 1 -B 1 '^  function: ' out) 'one\.c:2:$'
}

check "under make -j" finds_ldist -- make -B -j3
check "shows what the pass did" has out '^    \+ +__builtin_memset'
check "and the narrowest workaround" has out 'with: -fdisable-tree-ldist=clear$'
check "in at most 25 builds" test "$(builds_used)" -le 25
check "leaves no journal" test -z "$(find cache -type f)"
check "under LTO" finds_ldist -- make -B -j3 MORE='-flto -flto-partition=max'

cat >interrupts <<'END'
#!/usr/bin/env bash
echo >>builds
if (($(wc -l <builds) == 9)) && mkdir interrupted; then
  kill -INT $PPID
  sleep 30
fi
exec make -B
END
chmod +x interrupts

# interrupt leaves a search that has made eight builds.
interrupt() {
  rm -rf builds interrupted
  bash -c 'phiguard-bisect -- ./interrupts & wait' 2>err || true
  : >builds
}

interrupt
check "an interrupted search says how to resume" has err 'same command again'
check "and does" finds_ldist -- ./interrupts
check "repeating only the first build" \
  test "$(wc -l <builds)" = $(($(builds_used) - 7))
interrupt
check "--restart starts afresh" finds_ldist --restart -- ./interrupts
check "with all its builds" test "$(wc -l <builds)" = "$(builds_used)"
interrupt
echo >>two.c
check "so does a change to a source" finds_ldist -- ./interrupts
check "which is named" has err 'two.c has changed'
check "and no old build counts" test "$(wc -l <builds)" = "$(builds_used)"
touch header.h
sed -i '$a #include "header.h"' two.c
interrupt
echo '#define NEW' >header.h
check "so does a change to a header" finds_ldist -- ./interrupts
check "which is named too" has err 'header.h has changed'
interrupt
echo 'CPPFLAGS = -fno-tree-sra' >>Makefile
check "and to a makefile's options" finds_ldist -- ./interrupts
check "with their unit" has err 'options for .*\.c has changed'

cat >constant.c <<'END'
void not_constant (void) __attribute__ ((error ("needs the optimiser")));

void
check (void)
{
  int size = 4;
  if (!__builtin_constant_p (size))
    not_constant ();
}
END
check "steps round builds that do not compile for want of a pass" \
  finds_ldist -- sh -c 'gcc -O2 -c constant.c && make -B'
check "and says so" has err 'did not compile'

mkdir other
cp "$(type -P true)" other/clang
check "does not acquit a build with another compiler" \
  exits 2 phiguard-bisect -- sh -c 'gcc -O2 -c one.c; other/clang -c two.c; false'
check "and says why" has err 'clang' 'compiled without the plugin'

require cmake
cat >CMakeLists.txt <<'END'
cmake_minimum_required (VERSION 3.13)
project (program C)
add_executable (program main.c one.c two.c)
END
cmake -B folder -DCMAKE_C_COMPILER="$scratch/bin/gcc" -DCMAKE_BUILD_TYPE=Release
cmake --build folder
cp -a folder as-it-was
check "bisects a CMake folder that exists" finds_ldist -- \
  sh -c "cmake -B folder && cmake --build folder --clean-first && ${runner[*]} folder/program"
check "and leaves its program as it was" cmp {folder,as-it-was}/program
check "and its cache" cmp {folder,as-it-was}/CMakeCache.txt
check "it builds afterwards" cmake --build folder --clean-first
check "as before" cmp {folder,as-it-was}/program
