# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Bad command lines, compilers that crash or hang, and interrupts.

# shellcheck source=testsuite/lib/hunt.sh
. "$PHIGUARD_SOURCE/testsuite/lib/hunt.sh"

refuses() { ((status == 2)) && says "$1"; }

hunt
check "no compiler" refuses 'no compiler'
for option in --seconds=0 --seconds=1m --jobs=-1 --seed=; do
  hunt "$option" -- "${gcc[@]}"
  check "$option" refuses "${option%=*} needs a whole number"
done
hunt --passes=vrp -- "${gcc[@]}"
check "an unknown pass" refuses 'vrp'
hunt --baseline="'gcc" -- "${gcc[@]}"
check "a baseline with an open quote" refuses '--baseline needs'
hunt -- ./absent
check "a compiler that is not there" refuses 'absent.*does not work'
hunt -- "${gcc[@]}" -fno-such-thing
check "an option that the compiler refuses" refuses 'does not work with these'
hunt -- "${gcc[@]}" -std=c89
check "a language that is too old for the functions" refuses 'C99'
hunt --plugin=absent/phiguard.so -- "${gcc[@]}"
check "a plugin that is not there" refuses 'there is no .*absent/phiguard.so'
touch file
hunt --out=file/out -- "${gcc[@]}"
check "a folder that cannot be made" refuses "cannot write to 'file/out'"
PHIGUARD_RUNNER=false hunt -- "${gcc[@]}"
check "a runner that runs nothing" refuses 'PHIGUARD_RUNNER cannot run'
hunt --functions=100 -- "${gcc[@]}" -O0
check "options with which no pass fires" refuses 'no guarded pass rewrote'

# The builtin that the first functions use least.
hunt --functions=100 --keep-functions -- "${gcc[@]}" -nostdlib
rare=$(grep -oh '__builtin_[a-z0-9]* ' out/functions/* | sort | uniq -c | sort -n |
  awk 'NR == 1 { print $2 }')

# choke COMMAND makes a compiler that runs COMMAND for a file that uses that.
choke() {
  make_wrapper "${gcc[@]}" <<END
for file; do
  [[ -f \$file ]] && grep -qs '$rare ' "\$file" && $1
done
END
}

choke 'kill -SEGV $$'
hunt --functions=100 --baseline="$PHIGUARD_GCC" -- ./wrapper -nostdlib
check "a crash is recorded" reports '^outcome: crashes$'
check "with the function that causes it" grep -q "$rare" out/*/test.c
check "and the other functions are checked" says ' 9[0-9] functions'

if is_soak; then
  choke 'sleep 1000'
  hunt --functions=600 --baseline="$PHIGUARD_GCC" -- ./wrapper -nostdlib
  check "a hang is recorded" reports '^outcome: hangs$'
  check "with the function that causes it" grep -q "$rare" out/*/test.c
fi

choose_fault simplify-swaps-arms
mkdir tmp
rm -rf out
TMPDIR=$scratch/tmp "$hunter" --seed=1 --seconds=600 --out=out -- "${faulty[@]}" \
  >messages 2>&1 &
until reports '^fault: ' || ! kill -0 $!; do sleep 0.1; done
kill -TERM $!
SECONDS=0 status=0
wait $! || status=$?
check "an interrupt ends the hunt at once" test "$SECONDS" -le 3
check "with the status for what it found" test "$status" = 1
check "which is kept" reports '^outcome: miscompiles$'
check "and nothing else is" rmdir tmp
