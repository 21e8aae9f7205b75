#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# How phiguard-run treats a command, and what it says.

# shellcheck source=testsuite/phiguard.install/project.bash
. "$(dirname "$0")/project.bash"

mkdir tmp
export TMPDIR=$scratch/tmp
compile=("${gcc[@]}" -O2 -fPIC -c main.c)

# ends STATUS PATTERN ARGUMENT... succeeds if phiguard-run ends with STATUS,
# and says PATTERN.  The output is kept in the files out and err.
ends() {
  local status=0
  phiguard-run "${@:3}" >out 2>err || status=$?
  cat out err
  [[ $status == "$1" ]] && grep -Eq -- "$2" err
}

# guards_one COMMAND... succeeds if nothing else is said.
guards_one() {
  ends 0 '^phiguard-run: guarded 1 unit; no findings$' "$@" &&
    [[ $(wc -l <err) == 1 ]]
}

check "a compile is guarded" guards_one -- "${compile[@]}"
check "stdout is the command's alone" test ! -s out
driver=$(command -v "${gcc[0]}")
ln -s "$driver" any-name
check "under any name" guards_one ./any-name "${compile[@]:1}"
check "in a fresh environment" guards_one env -i PATH="$PATH" "${compile[@]}"
check "in one made by posix_spawn" guards_one make -s -f - <<END
unexport LD_PRELOAD PHIGUARD_WORKSPACE
all: ; ${compile[*]}
END
check "with the build's own LD_PRELOAD" \
  guards_one env LD_PRELOAD=libm.so.6 "${compile[@]}"
check "an empty PHIGUARD_WORKSPACE opts out" \
  ends 0 'nothing was compiled' env PHIGUARD_WORKSPACE= "${compile[@]}"
((${#gxx[@]} == 0)) || check "C++ is guarded" guards_one "${gxx[@]}" -O2 -c main.c

read -ra own <<<"$guard"
check "a build that loads the plugin" guards_one "${compile[@]}" "${own[@]}"
check "keeps its log" log_has "$log" '.record == "unit"'
check "--log is relative to the start" \
  guards_one --log='a log' env -C tmp "${gcc[@]}" -O2 -S -o /dev/null ../main.c
check "it appends, but the report is of this run" \
  guards_one --log='a log' "${compile[@]}"
check "so both are logged" test "$(log_count 'a log' .totals)" = 2
check "any option reaches the plugin" ends 0 'note: .* rewrites' \
  --stats "${compile[@]}"

"${compile[@]}" -g -o plain.o
phiguard-run "${compile[@]}" -g -o guarded.o
check "the object is plain GCC's" cmp plain.o guarded.o

# shellcheck disable=SC2016
odd=('a b' '' '$(touch injected)' --help)
check "the status is the command's" ends 7 'nothing was compiled' \
  sh -c 'cat; printf "%s\0" "$@"; exit 7' - "${odd[@]}" <<<input
check "so are the input and the arguments" \
  cmp out <(echo input && printf '%s\0' "${odd[@]}")
check "and other descriptors" ends 0 . sh -c 'echo >&7' 7>/dev/null
# shellcheck disable=SC2016
check "a signal reaches the command, and ends both" ends 143 'guarded 1 unit' \
  sh -c '"$@" && kill $PPID && exec sleep 20' - "${compile[@]}"
check "a missing command" ends 127 'absent.*No such file' ./absent
check "a file that is no program" ends 126 'Permission denied' ./main.c
check "no command" ends 125 'no command' --log=unused --
check "a bad value" ends 125 'ignore: the action must be' --action=ignore true
check "a bad option" ends 125 'colour: unknown option' --colour true
check "a bad log" ends 125 'absent/log: No such file' --log=absent/log true
check "a bad plugin" ends 125 'absent.so: No such file' --plugin=absent.so true

# An install with no plugin, in a folder that LD_PRELOAD cannot name.
install -D -t 'a prefix/bin' "$PHIGUARD_BUILD/phiguard-run"
install -D -t 'a prefix/libexec/phiguard' "$PHIGUARD_BUILD"/phiguard-{hook*,launch}
if [[ -e $("${gcc[@]}" -print-file-name=plugin)/phiguard.so ]]; then
  unsupported "needs a compiler with no phiguard installed"
else
  rm main.o
  PATH="$scratch/a prefix/bin:$PATH" check "a GCC with no plugin stops" \
    ends 1 '^  make GCC=' "${compile[@]}"
  check "and makes nothing" test ! -e main.o
  PATH="$scratch/a prefix/bin:$PATH" check "that is told though the build hides it" \
    ends 0 '^phiguard-run: error: cannot guard' \
    sh -c '"$@" 2>/dev/null || true' - "${compile[@]}"
fi
PATH="$scratch/a prefix/bin:$PATH" check "the plugin that fits is picked" \
  guards_one --plugin=main.c --plugin="$plugin" "${compile[@]}"

if command -v clang >/dev/null; then
  check "Clang is left alone, and counted" ends 0 'left alone 2 compiles by clang' \
    sh -c 'clang --version && clang -c main.c && clang -c main.c'
else
  unsupported "needs clang"
fi

# check_undisturbed OPTION, with which a program is built.
check_undisturbed() {
  if "${gcc[@]}" "$1" -x c - <<<'int main (void) { return 0; }' && ./a.out; then
    check "a program built with $1 runs" ends 0 . env -i "${leaks[@]}" ./a.out
    check "and hears nothing of the hook" test "$(wc -l <err)" = 1
  else
    unsupported "needs $1"
  fi
}

# LeakSanitizer needs ptrace, which a container may refuse.
leaks=(ASAN_OPTIONS=detect_leaks=0)
export "${leaks[@]}"
for option in -fsanitize=address -fsanitize=thread -m32; do
  check_undisturbed $option
done

check "no temporary file is left" test -z "$(ls -A tmp)"

require_fault
check "--action=error fails the build" ends 2 '^bug.h:.*refuted cselim' \
  --action=error make -f plain.mk
