# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# How phiguard-bisect runs a command, and what it answers.

# shellcheck source=testsuite/phiguard.tools/common.bash
. "$(dirname "$0")/common.bash"

set_up_tools
cp "$suite"/program/* .
min=low.c:$(line_of min low.c)
max=high.c:$(line_of max high.c)

# ./fails-if CONDITION [COMPILER...] builds, and fails if the shell CONDITION
# holds.  In it, min and max tell whether those two sites were rewritten.
cat >fails-if <<'END'
#!/usr/bin/env bash
min() { grep -q MIN_EXPR low.dump; }
max() { grep -q MAX_EXPR high.dump; }
(($# > 1)) || set -- "$1" gcc
for file in low high; do
  "${@:2}" -O2 -fdump-tree-optimized=$file.dump -c $file.c || exit
done
! eval "$1"
END
chmod +x fails-if

# blames PLACE ARGUMENT... succeeds if that is phiguard-bisect's one answer.
blames() {
  exits 0 phiguard-bisect "${@:2}" &&
    [[ $(grep -o ' -fplugin-arg-phiguard-off=.*' out) == *"=$1" ]] &&
    (($(grep -c 'the command fails when th[ie]s.* site' out) == 1))
}

check "finds a site" blames "$min" -- ./fails-if min
check "describes it" has out "^$min: site 0x[0-9a-f]{16}\$" 'function: lowest' \
  'pass: phiopt1' 'shape: triangle' 'verdict: proved' 'before:' \
  '^    +if \(value' 'after:' 'MIN_EXPR' 'another pass' 'undefined behaviour'
check_not "does not call a proved site the culprit" has out '^Culprit [0-9]'
check "counts down on stderr" has err 'build 2, about 5 left' 'about 0 left'
check_not "keeps progress off stdout" has out 'phiguard-bisect:'

check "finds a set" exits 0 phiguard-bisect -- ./fails-if 'min && max'
check "names its members" has out 'these 2 sites' "off=$min" "off=$max"
check "finds two culprits" exits 0 phiguard-bisect -- ./fails-if 'min || max'
check "names both" has out "off=$min" "off=$max"
check "stops after --max-culprits" \
  exits 0 phiguard-bisect --max-culprits=1 -- ./fails-if 'min || max'
check "and says so" has err 'there are more'

# shellcheck disable=SC2016
check "a signal is bad" blames "$max" -- ./fails-if 'max && kill -KILL $$'

# refuses NAME STATUS FILE PATTERN ARGUMENT...
refuses() {
  check "$1: status $2" exits "$2" phiguard-bisect "${@:5}"
  check "$1: says so" has "$3" "$4"
}

refuses "no failure" 1 out 'no failure' -- ./fails-if false
refuses "another cause" 1 out '^No optional pass is the cause' \
  -- ./fails-if 'echo some output'
check "shows the output" has err '^some output'
refuses "cannot tell" 2 err 'exited with 125' -- ./fails-if 'exit 125'
refuses "a flaky command" 3 err 'flaky.*repeat a test' \
  -- ./fails-if 'mkdir turn || ! rmdir turn'
check "a flaky command gets no answer" test ! -s out
refuses "no compile" 2 err 'compiled nothing.*make clean' -- false
refuses "a mere link" 2 err 'compiled nothing' -- gcc -r -o both.o low.o high.o
rm low.o
refuses "a stale build" 2 err 'compiled nothing this time.*make clean' \
  -- sh -c 'make low.o && false'
rm low.o
refuses "a partly stale build" 2 err 'fell from 2 .* to 1' \
  -- sh -c 'make low.o && make -B high.o && false'
refuses "a full disk" 2 err 'a disk is full.*TMPDIR' \
  -- ./fails-if '! cp low.o /dev/full'
seq -f 'int f%g (int a, int b) { return a < b ? a : b; }' 100 >many.c
refuses "a log that cannot be written" 2 err 'could not write the search' -- \
  sh -c 'ulimit -f 8; gcc -O2 -S -o /dev/null many.c 2>/dev/null'
check "gets no answer either" test ! -s out
refuses "a missing command" 2 err 'absent.*No such file' -- ./absent
refuses "no command" 2 err 'no command' --
refuses "a bad time-out" 2 err "positive number.*'1m'" --timeout=1m -- true
refuses "a bad count" 2 err "whole number.*'-1'" --confirm=-1 -- true
refuses "a bad option" 2 err 'unrecognized option' --fast -- true
refuses "a missing compiler" 2 err 'cannot find the compiler absent' \
  --compiler=absent -- true
refuses "a file that is no plugin" 2 err 'cannot load plugin' \
  --plugin=low.c -- true

# shellcheck disable=SC2016
odd=('a b' '' '$(touch injected)' "it's" '"*"' $'new\nline' --help \\)
phiguard-bisect --verbose --confirm=0 \
  sh -c 'printf "%s\0" "$@" >arguments; echo shown; gcc -c low.c' - "${odd[@]}" \
  2>err || true
check "arguments reach the command as they are" \
  cmp arguments <(printf '%s\0' "${odd[@]}")
check "--verbose shows the output" has err '^shown$'

folder="$scratch/it's a \$(touch injected) \"folder\""
forward "$folder/odd-gcc-1" "${gcc[@]}"
cp "$plugin" "$folder"
TMPDIR=$folder check "odd paths work" blames "$min" \
  --compiler="$folder/odd-gcc-1" --plugin="$folder/phiguard.so" \
  -- ./fails-if min odd-gcc-1
cp low.c reset.h "$folder"
check "an odd source path works" exits 0 phiguard-bisect -- sh -c \
  'gcc -O2 -c -fdump-tree-optimized=dump "$@" && ! grep MIN_EXPR dump' \
  - "$folder/low.c"
eval "remedy=($(sed -n 's/.*keep it off with://p' out))"
# shellcheck disable=SC2154
check "and its option can be pasted into a shell" \
  test "${remedy[*]}" = "-fplugin-arg-phiguard-off=$folder/$min"

name=$'caf\xe9\e[2J.c'
cp low.c "$name"
check "a name that is not text works" exits 0 phiguard-bisect -- sh -c \
  'gcc -O2 -c -fdump-tree-optimized=dump "$@" && ! grep MIN_EXPR dump' - "$name"
check_not "and no escape reaches the terminal" grep $'\e' out
eval "remedy=($(sed -n 's/.*keep it off with://p' out))"
gcc -O2 -c -fdump-tree-optimized=dump -fplugin="$plugin" "${remedy[@]}" "$name"
check_not "and its option keeps the site off" grep MIN_EXPR dump
check "no shell ran any of that text" test ! -e injected

check "guards cc" blames "$min" -- ./fails-if min cc
if ((${#gxx[@]} > 0)); then
  forward cross/some-gcc-1 "${gcc[@]}"
  forward cross/some-g++-1 "${gxx[@]}"
  # shellcheck disable=SC2016
  check "--compiler guards its twin too, and sets CXX" blames "$min" \
    --compiler=cross/some-gcc-1 -- sh -c './fails-if min $CXX'
else
  unsupported "needs g++"
fi
check "guards a compiler that is named by its path" \
  blames "$min" -- ./fails-if min "$scratch/bin/gcc"
check "guards a command that is the compiler's path" \
  exits 1 phiguard-bisect -- "$scratch/bin/gcc" -O2 -c low.c
check "takes over a build that already loads the plugin" blames "$max" \
  -- ./fails-if 'min || max' gcc -fplugin="$folder/phiguard.so" \
  -fplugin-arg-phiguard-log=own.log -fplugin-arg-phiguard-off="$min"
check "has the say over phiguard-run" blames "$min" -- phiguard-run ./fails-if min
check "searches under LTO" exits 0 phiguard-bisect -- sh -c '
  gcc -O2 -flto -fPIC -c low.c &&
  gcc -O2 -flto -shared -nostdlib -fdump-tree-optimized=dump low.o &&
  ! grep cstore dump'
check "and finds a rewrite made at link time" has out '^reset.h:' 'pass: cselim'

if command -v ccache >/dev/null; then
  export CCACHE_DIR=$scratch/cache
  mkdir masquerade
  ln -s "$(command -v ccache)" masquerade/gcc
  PATH=$scratch/masquerade:$PATH check "passes ccache by" \
    blames "$min" --timeout=20 -- ./fails-if min ccache gcc
  check "which caches nothing" test -z "$(find cache -name '*R' -type f)"
else
  unsupported "needs ccache"
fi

installed=$scratch/prefix/lib/phiguard/$(gcc -dumpmachine)/$PHIGUARD_GCC_VERSION
install -D -t prefix/bin "$PHIGUARD_BUILD/phiguard-bisect"
install -D -t "$installed" "$plugin"
check "finds the plugin under its prefix" test \
  "$(prefix/bin/phiguard-bisect --print-plugin)" -ef "$installed/phiguard.so"

check "leaves no temporary file" tmp_is_empty
