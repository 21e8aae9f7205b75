#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Builds that phiguard-run must not lose sight of.

# shellcheck source=testsuite/phiguard.install/project.bash
. "$(dirname "$0")/project.bash"

mkdir tmp
export TMPDIR=$scratch/tmp
compile=("${gcc[@]}" -O2 -fPIC -c main.c)

# guards COUNT ARGUMENT... succeeds if phiguard-run says last that it has guarded
# so many units.
guards() {
  phiguard-run "${@:2}" 2>err || cat err
  tail -n 1 err | grep -Ex "phiguard-run: guarded $1 units?; no findings"
}

cat >start.c <<'END'
#define _GNU_SOURCE
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define BY(NAME, CALL) if (!strcmp (argv[1], #NAME)) return (CALL) != 0

int
main (int argc, char **argv)
{
  char *words[] = { "sh", "-c", argv[2], NULL };
  unsetenv ("LD_PRELOAD");
  unsetenv ("PHIGUARD_WORKSPACE");
  BY (system, system (argv[2]));
  BY (popen, pclose (popen (argv[2], "r")));
  BY (execl, execl ("/bin/sh", "sh", "-c", argv[2], NULL));
  BY (execlp, execlp ("sh", "sh", "-c", argv[2], NULL));
  BY (execle, execle ("/bin/sh", "sh", "-c", argv[2], NULL, environ));
  BY (fexecve, fexecve (open ("/bin/sh", O_RDONLY), words, environ));
  BY (execveat, execveat (AT_FDCWD, "/bin/sh", words, environ, 0));
  return argc;
}
END
cc -o start start.c
for function in system popen execl execlp execle fexecve execveat; do
  check "follows $function" guards 1 ./start $function \
    "${compile[*]@Q} && echo \"it's \$0\" >$function"
  check "$function runs the same command" grep -x "it's sh" $function
done

check "outlives an emptied TMPDIR" guards 3 bash -c \
  "for turn in 1 2 3; do ${compile[*]@Q} && find tmp -mindepth 1 -delete; done"

check "counts what an inner phiguard-run compiles" \
  guards 1 --log=outer --unproved=keep phiguard-run --log=inner "${compile[@]}"
check "which counts it too" test "$(grep -c 'guarded 1 unit' err)" = 2
check "both logs have it" cmp outer inner
check "and the outer options hold" log_has inner '.unproved == "keep"'

if command -v bear >/dev/null; then
  check "works under Bear" bear --output over.json -- phiguard-run "${compile[@]}" 2>err
  check "and guards there" grep 'guarded 1 unit' err
  check "and over it" guards 1 bear --output under.json -- "${compile[@]}"
  check "which sees the compile either way" \
    jq -es 'map (any (.file | endswith ("main.c"))) == [true, true]' over.json under.json
else
  unsupported "needs bear"
fi

require sccache
export SCCACHE_DIR=$scratch/sccache SCCACHE_SERVER_PORT=$((20000 + $$ % 10000))
sccache --start-server
trap 'sccache --stop-server' EXIT
# counted MEMBER prints how often the server has done that.
counted() { sccache --show-stats --stats-format=json | jq "[.stats.$1 | .. | numbers] | add // 0"; }
sccache "${compile[@]}"
sccache "${compile[@]}"
check "sccache is warm" test "$(counted cache_hits)" -gt 0
writes=$(counted cache_writes)
check "and is passed by" guards 1 sccache "${compile[@]}"
check "with nothing stored" test "$(counted cache_writes)" = "$writes"
# The hook does not know it under a compiler's name, just as it cannot enter a
# static one.
install -D "$(command -v sccache)" masquerade/gcc
export PATH=$scratch/masquerade:$PATH
gcc -O2 -c main.c
check "one that the hook misses compiles again" guards 1 gcc -O2 -c main.c
