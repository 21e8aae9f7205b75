# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# phiguard-reduce writes tests that fail under GCC's own driver.

# shellcheck source=testsuite/phiguard.tools/common.bash
. "$(dirname "$0")/common.bash"
# shellcheck source=testsuite/lib/gcc-driver.sh
. "$PHIGUARD_SOURCE/testsuite/lib/gcc-driver.sh"

require cvise
"$PHIGUARD_SOURCE/testsuite/lib/gcc-source" || skip "needs gcc-12-source"
miscompiles "$real_bugs/pr108166.c" || skip "needs GCC 12.1 or 12.2"
((${#runner[@]} == 0)) || skip "needs a native compiler"
((${#gxx[@]} == 0)) || gxx[0]=$(command -v "${gxx[0]}")
set_up_tools

# reduces TEST ARGUMENT... leaves most of C-Vise out, for speed.
echo '{ "first": [], "main": [], "last": [{ "pass": "blank" }] }' >passes.json
reduces() {
  exits 0 phiguard-reduce --cvise=--pass-group-file="$scratch/passes.json" "${@:2}" &&
    cp out "$1"
}

# is_run_test TEST CURE
is_run_test() {
  check "$1 says that it was seen to fail" has "$1" 'dg-do run' 'test: was seen to fail'
  check "$1 fails in GCC's testsuite" fails_only 'execution test|output pattern' "$1"
  check "$1 passes without the fault" passes "$@"
}

echo 'int broken (void) { return }' >broken.c
check "a compile error is status 2" exits 2 phiguard-reduce -- gcc -O2 -c broken.c
check "and is shown" has err 'broken.c:1:.*error' 'the compile fails'

cp "$real_bugs/pr111331.c" result.c
read -ra options < <(options_of result.c)
check "reduces a wrong result" reduces result-test.c -- gcc "${options[@]}" -Wall -Wextra -c result.c
is_run_test result-test.c -fno-ssa-phiopt
check "with a main that aborts" has result-test.c '__builtin_abort'
check_not "and no option for warnings" has result-test.c 'dg-options.*-W'

# The range is false here, but only the rest of the function makes that show.
cat >range.c <<'END'
int overloaded;

__int128
is_configured (const unsigned *setting)
{
  unsigned given = *setting;
  unsigned workers = given ? given : 12;
  overloaded = workers > 100;
  return given != 0;
}
END
check "reduces a false range" reduces range-test.c -- gcc -O2 -c range.c
is_run_test range-test.c -fno-ssa-phiopt
check "with its effective target" has range-test.c 'dg-do run \{ target int128 \}'

if ((${#gxx[@]} > 0)); then
  cat >method.cc <<'END'
namespace jobs
{
  struct pool
  {
    unsigned given, overloaded;
    bool is_configured (const unsigned &spare);
  };

  bool
  pool::is_configured (const unsigned &)
  {
    auto setting = given;
    auto workers = setting ? setting : 12;
    overloaded = workers > 100;
    return setting != 0;
  }
}
END
  check "reduces a method" reduces method-test.C -- g++ -O2 -c method.cc
  check "and names its suffix" has method-test.C 'suffix: \.C$'
  is_run_test method-test.C -fno-ssa-phiopt
fi

# No call of this function can be made up.
sed 's/const unsigned \*setting/unsigned **setting/; s/= \*setting/= **setting/' \
  range.c >latent.c
check "reduces a finding that cannot be run" reduces latent-test.c -- gcc -O2 -c latent.c
check "and says so" has latent-test.c 'dg-do compile' 'test: was not'
check "that passes without the plugin" passes latent-test.c
check "and fails with it" fails_only 'with the plugin|excess' latent-test.c -fplugin="$plugin"

cp "$real_bugs/pre-varargs.c" .
check "reduces a finding by a pass on request" \
  reduces merged-test.c --passes=all -- gcc -O2 -c pre-varargs.c
if has merged-test.c 'dg-do compile'; then
  check "that needs no plugin to compile" passes merged-test.c
  check "and asks for its pass" \
    fails_only 'with the plugin|excess' merged-test.c -fplugin="$plugin"
else
  is_run_test merged-test.c -fno-tree-tail-merge
fi

cp "$suite/inputs/misblamed/pre-pr107107.c" pass.c
echo 'int padding (void) { return 1; }' >>pass.c
check "reduces the fault of an unguarded pass" \
  reduces pass-test.c --pass=tree-pre -- gcc -O2 pass.c
is_run_test pass-test.c -fno-strict-aliasing
check_not "without the rest" has pass-test.c padding

sed 's/return overwrite (&cell, 0, 1) != 20;/__builtin_printf ("[%ld]\\n", overwrite (\&cell, 0, 1));/' \
  pass.c >prints.c
check "and one that only prints wrong" reduces prints-test.c --pass=pre -- gcc -O2 prints.c
is_run_test prints-test.c -fno-strict-aliasing

check "an innocent pass is status 1" exits 1 phiguard-reduce --pass=tree-ivopts -- gcc -O2 pass.c
check "a pass that is none is status 2" exits 2 phiguard-reduce --pass=colour -- gcc -O2 pass.c
sed 's/^  long long cell;/& volatile int most = __INT_MAX__; most++;/' pass.c >overflow.c
check "a program that overflows is status 1" \
  exits 1 phiguard-reduce --pass=pre -- gcc -O2 overflow.c
check "and is shown" has err 'signed integer overflow'
