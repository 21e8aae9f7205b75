# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# phiguard-reduce on links and on large C++, and when it is stopped.

# shellcheck source=testsuite/phiguard.tools/common.bash
. "$(dirname "$0")/common.bash"

require cvise
miscompiles "$real_bugs/pr108166.c" || skip "needs GCC 12.1 or 12.2"
set_up_tools

# has_finding ARGUMENT... succeeds if that compile has PR108166.
has_finding() {
  rm -f log
  gcc -O2 -fplugin="$plugin" -fplugin-arg-phiguard-log=log "$@" &&
    log_has log '.verdict == "refuted" and .rewrite == "value-replacement"'
}

cat >workers.c <<'END'
#include <stdio.h>
int unused (void) { return puts ("unused"); }
int is_many (unsigned workers) { return workers > 100; }
END
cat >main.c <<'END'
#include <stdlib.h>
int is_many (unsigned);
volatile int overloaded;

__attribute__ ((noinline)) int
is_configured (const unsigned *setting)
{
  unsigned given = *setting;
  overloaded = is_many (given ? given : 12);
  return given != 0;
}

int
main (int argc, char **argv)
{
  unsigned setting = atoi (argv[argc - 1]);
  return is_configured (&setting);
}
END
check_not "the finding needs a link" has_finding main.c workers.c
check "reduces a link" exits 0 phiguard-reduce -- gcc -O2 -flto main.c workers.c -o program
cp out linked.c
check_not "without what it does not need" has linked.c 'unused|puts'
check "to one unit" has linked.c 'dg-do (compile|link|run)'
read -ra options < <(options_of linked.c)
has linked.c 'dg-do (link|run)' || options+=(-c)
check "that has the finding" has_finding "${options[@]}" linked.c

# The two units have different types of one name.
sed 's/^int is_many (unsigned workers)/typedef unsigned word;\nint is_many (word workers)/' workers.c >unsigned.c
sed 's/^volatile int/typedef int word;\nvolatile word/' main.c >signed.c
echo '{ "first": [], "main": [], "last": [{ "pass": "blank" }] }' >passes.json
check "keeps units apart that clash" exits 0 phiguard-reduce \
  --cvise=--pass-group-file="$scratch/passes.json" -- gcc -O2 -flto signed.c unsigned.c
cp out units.c
gcc -O2 -flto -DUNIT=1 -c units.c -o first.o
gcc -O2 -flto -DUNIT=2 -c units.c -o second.o
check "and they have the finding" \
  has_finding -flto first.o second.o -Wl,--unresolved-symbols=ignore-all

gcc -O2 -flto -c main.c workers.c
check "objects alone are refused" exits 2 phiguard-reduce -- gcc -O2 -flto main.o workers.o
check "with advice" has err 'name their sources'
check "but some may stay objects" exits 0 phiguard-reduce --seconds=2 -- gcc -O2 -flto main.c workers.o
check "and the test case links them" has out 'dg-do link' 'dg-options.* -flto workers.o'

((${#gxx[@]} > 0)) || skip "needs g++"
cp "$suite/inputs/pool.cc" .
gcc -E pool.cc -o pool.ii
check "the input is large" test "$(wc -l <pool.ii)" -gt 50000

started=$SECONDS
check "stops after --seconds" exits 0 phiguard-reduce --seconds=8 -- g++ -O2 -c pool.ii
check "in good time" test $((SECONDS - started)) -lt 25
cp out early.cc
check "with the best so far" has_finding -w -c early.cc

phiguard-reduce -- g++ -O2 -c pool.ii >interrupted.cc 2>err &
until has err 'what it needs' >/dev/null || ! kill -0 $!; do
  sleep 0.2
done
kill -INT $!
check "an interrupt is no failure" wait $!
check "shows its progress" has err '[0-9]+ s: [0-9]+ lines' 'stopped$'
check "had cut the unit down" test "$(wc -l <interrupted.cc)" -lt 5000
check "and kept the finding" has_finding -w -c interrupted.cc
check "leaves no temporary file" tmp_is_empty

require_soak
started=$SECONDS
check "reduces it all" exits 0 phiguard-reduce -- g++ -O2 -c pool.ii
echo "$(wc -l <pool.ii) lines to $(wc -l <out) in $((SECONDS - started)) s"
check "to a page or two" test "$(wc -l <out)" -lt 200
