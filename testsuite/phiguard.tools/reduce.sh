# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# phiguard-reduce.

# shellcheck source=testsuite/phiguard.tools/common.bash
. "$(dirname "$0")/common.bash"

require cvise
set_up_tools

# Too long for the name of a socket.
TMPDIR+=/$(printf %0100d 0)
mkdir "$TMPDIR"

check "no finding is status 1" \
  exits 1 phiguard-reduce -- gcc -O2 -c "$suite/program/low.c"
check "a missing source is status 2" exits 2 phiguard-reduce -- gcc absent.c
check "and is named" has err 'no source file absent.c'
check "two sources are status 2" \
  exits 2 phiguard-reduce -- gcc "$suite"/program/*.c

require_real_bug
read -ra options < <(options_of "$real_bug")
mkdir "an include"
cp "$real_bug" "an include/bug.h"
cat - "$suite/program/reset.h" >"it's.c" <<'END'
#include HEADER
int padding;
END

# The walk-through runs all of C-Vise; deleting lines is enough here.
echo '{ "first": [{ "pass": "lines", "arg": "0" }], "main": [], "last": [] }' \
  >passes.json
odd_option="-frandom-seed=[a */ \$b] {\"c"
compile=(gcc "${options[@]}" -I "an include" '-DHEADER="bug.h"' -MD -c -o x.o
  "$odd_option" "it's.c")
check "--line picks among the findings" \
  exits 1 phiguard-reduce --line=1 -- "${compile[@]}"
check "reduces" exits 0 phiguard-reduce \
  --cvise=--pass-group-file="$scratch/passes.json" -- "${compile[@]}"
cp out reduced.c
check "to a report" has reduced.c '^/\* \{ dg-do (compile|run) ' \
  "compiler: .*$PHIGUARD_GCC_VERSION" "target: $(gcc -dumpmachine)" \
  "options: ${options[*]} " 'witness: .' 'before:' 'after:'

# As DejaGnu does, have Tcl read the options twice.
# shellcheck disable=SC2016
{
  printf '%s\n' 'proc dg-options { text } { puts [join [eval list $text] \n] }'
  sed -n 's|^/\* { \(dg-options .*\) } \*/$|\1|p' reduced.c
} >options.tcl
check "whose options stay text" diff <(expect options.tcl) \
  <(printf '%s\n' "${options[@]}" "$odd_option")
check_not "without the rest of the program" has reduced.c 'padding|reset|old_main'
check "leaves no file" test ! -e x.o -a ! -e x.d
check "nor a temporary one" tmp_is_empty

# finding ARGUMENT... prints the kind of finding that a compile has.
finding() {
  rm -f log
  "$@" -fplugin="$plugin" -fplugin-arg-phiguard-log=log &&
    jq -c 'select(.verdict == "refuted") | [.pass, .rewrite, .reason]' log
}

finding "${compile[@]}" >original
check "the test case has the same finding" \
  diff original <(finding gcc "${options[@]}" -Werror=implicit -c reduced.c)
check "on the line that the report gives" has reduced.c \
  "refuted rewrite in .*, line $(jq 'select(.verdict == "refuted").line' log)\."

# with_small_files COMMAND... stands in for a full disk.
with_small_files() (
  trap '' XFSZ
  ulimit -f 64
  "$@"
)

seq -f 'extern int unused_%g;' 10000 | cat - "$real_bug" >long.c
check "a trial that cannot be written is status 2" \
  exits 2 with_small_files phiguard-reduce -- gcc "${options[@]}" -c long.c
check "with the cause" has err 'error: .*File too large'
check_not "and no wrong one" has err 'loses the finding'
