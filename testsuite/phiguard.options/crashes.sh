# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Which crashes phiguard recovers from, and which stay GCC's.

# shellcheck source=testsuite/lib/compile.sh
. "$PHIGUARD_SOURCE/testsuite/lib/compile.sh"

require_hosted

for crash in fail-assertion segfault; do
  choose_sabotage $crash
  capture guarded -O2 "${sabotage[@]}" "$sample"
  check "$crash: the program is built" runs_right
  check "$crash: the site is named" \
    says "sample.c:$diamond_line:[0-9]+: note: phiguard: .*crash"
  check_not "$crash: no bug report is asked for" says 'Please submit'

  capture guarded -O2 "${sabotage[@]}" "$sample" \
    -fplugin-arg-phiguard-action=report
  check "$crash: under action=report it stays a crash" \
    says 'internal compiler error'
  check "$crash: under action=report the compile fails" test "$status" != 0
  check "$crash: under action=report the site is named" \
    says "sample.c:$diamond_line:[0-9]+: note: phiguard: "

  choose_sabotage $crash earlier
  capture guarded -O2 "${sabotage[@]}" "$sample"
  check "$crash: in another pass it stays a crash" \
    says 'internal compiler error'
  check_not "$crash: in another pass it is no finding" says 'phiguard: '
done
