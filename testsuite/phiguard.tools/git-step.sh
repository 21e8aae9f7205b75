# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# phiguard-git-step, with the compiler under test.

# shellcheck source=testsuite/phiguard.tools/common.bash
. "$(dirname "$0")/common.bash"

set_up_tools

# Building the plugin is slow, so it is left to git-bisect.sh.  This source
# tree copies the one that is there.
mkdir -p source/plugin 'gcc tree/gcc'
touch source/plugin/build.mk
cp "$plugin" source
cat >source/Makefile <<'END'
$(BUILD)/phiguard.so:
	$(GCC) --version && install -D phiguard.so $@
END
forward 'gcc tree/gcc/xgcc' "${gcc[@]}"
echo 'all-gcc:; test ! -e broken' >'gcc tree/Makefile'

step=(phiguard-git-step --source=source)
sound=(-O2 -c -o low.o "$suite/program/low.c")

# step_is NAME STATUS PATTERN ARGUMENT...
step_is() {
  check "$1 is $2" exits "$2" "${step[@]}" "${@:4}"
  check "$1 is explained" has err "$3"
}

step_is "all proved" 0 'good: 2 of 2' --compiler=gcc -- "${sound[@]}"
check "the output is not kept" test ! -e low.o
step_is "-flto" 0 'good: 2 of 2' --compiler=gcc -- -flto "${sound[@]}"
step_is "a build tree" 0 good --tree='gcc tree' -- "${sound[@]}"
touch 'gcc tree/broken'
step_is "a broken GCC" 125 'cannot build GCC' --tree='gcc tree' -- "${sound[@]}"
step_is "no compiler" 125 'cannot run absent' --compiler=absent -- "${sound[@]}"
step_is "a failing compile" 125 'cannot compile' --compiler=gcc -- absent.c
step_is "no file" 128 'give the options' --compiler=gcc
step_is "no choice of GCC" 128 'either' -- "${sound[@]}"
step_is "no source" 128 'use --source' --source=. --compiler=gcc -- "${sound[@]}"

# Which rewrites are unknown changes with the prover, so edit a verdict.
cat >doubting-gcc <<'END'
#!/usr/bin/env bash
gcc "$@" || exit
for option; do
  [[ $option != *phiguard-log=* ]] || sed -i 1s/proved/unknown/ "${option#*=}"
done
END
chmod +x doubting-gcc
step_is "an unknown verdict" 125 '1 of 2 rewrites unknown' \
  --compiler=./doubting-gcc -- "${sound[@]}"

mv source/phiguard.so .
step_is "a broken plugin" 125 'cannot build the plugin' \
  --compiler=gcc -- "${sound[@]}"
mv phiguard.so source
check "no temporary file is left" tmp_is_empty

require_real_bug
read -ra options < <(options_of "$real_bug")
step_is "a finding" 1 'bad: findings in 1' \
  --compiler=gcc -- "${options[@]}" "$real_bug"
