# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Hard inputs cost at most 64 MB more than without the plugin.

# shellcheck source=testsuite/lib/compile.sh
. "$PHIGUARD_SOURCE/testsuite/lib/compile.sh"
# shellcheck source=testsuite/bench/hard-inputs.sh
. "$PHIGUARD_SOURCE/testsuite/bench/hard-inputs.sh"

require_hosted
require /usr/bin/time

peak() { /usr/bin/time -f %M -o peak "${gcc[@]}" -S "$@" input &>messages && cat peak; }

# fits NAME OPTION...
fits() {
  local plain with_plugin
  rm -f log.jsonl
  plain=$(peak "${@:2}")
  with_plugin=$(peak -fplugin="$plugin" -fplugin-arg-phiguard-log=log.jsonl "${@:2}")
  check "$1: fits" test $((with_plugin - plain)) -le $((64 * 1024))
}

all_proved() { ! log_has log.jsonl '.verdict and .verdict != "proved"'; }

if ((gcc_major >= 16)); then
  many_stores 1000 >input
  fits "many stores" -O2 -xc
  check "many stores: are sunk" log_has log.jsonl '.rewrite == "store-sinking"'
  check "many stores: are proved" all_proved
fi

if ((gcc_major >= 12 && ${#gxx[@]} > 0)); then
  float_quotients >input
  fits "quotients of floats" -O2 -xc++ -std=c++20
  check "quotients of floats: are proved" all_proved
fi

# has_fault TEST is whether the compiler gets that real bug wrong.
has_fault() {
  "${gcc[@]}" -O1 "$PHIGUARD_SOURCE/testsuite/phiguard.real-bugs/$1" \
    -o probe && ! run_program ./probe
}

if has_fault pr111331.c && wide_quotient >input &&
  "${gcc[@]}" -fsyntax-only -xc input; then
  fits "a wide quotient" -O1 -xc
  check "a wide quotient: is vetoed" log_has log.jsonl '.action == "vetoed"'
fi

if has_fault pr123645.c; then
  many_refutations 300 >input
  fits "many refutations" -O1 -xc
  check "many refutations: the first are found" \
    log_has log.jsonl '.verdict == "refuted"'
  check "many refutations: the last are past the budget" log_has log.jsonl \
    '.line == 301 and .action == "vetoed" and (.reason | test("budget"))'
fi
