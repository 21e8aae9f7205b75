# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# The pattern language of Go's bisect tool.

# shellcheck source=testsuite/phiguard.tools/common.bash
. "$(dirname "$0")/common.bash"

build_for_host query-pattern core/policy/pattern.c

# means PATTERN ANSWER; query-pattern.c explains the answer.
means() {
  check "'$1' gives '$2'" test \
    "$(./query-pattern "$1" 0 1 2 3 ab 80000000000000ab)" = "$2"
}

means '' eeeeee
means y EEEEEE
means n DDDDDD
means '!y' DDDDDD
means '!n' EEEEEE
means '!!y' EEEEEE
means qn dddddd
means vy EEEEEEv
means 'vv!0' DeDeeev
means qvy EEEEEEv
means q1 dedeee
means 0 EdEddd
means 01 dEdddd
means +01+10 dEEddd
means 1-011 dEdddd
means -1 EdEddd
means -01-10 EddEEE
means y-xab EEEEdd
means 0+y-10 EEdEEE
means xAB ddddEE
means x1 dEdddd
means x80000000000000ab dddddE
means "1$(printf %055d 0)10101011" dddddE

for pattern in q v '!' 2 x xg 01+ 0++1 0--1 +-1 '!v1' vq1 n-1 ' 1'; do
  means "$pattern" 'expected y, binary digits, or x and hexadecimal digits'
done
for pattern in y0 12 1x1 x1g; do
  means "$pattern" 'expected + or - after a suffix'
done
means 0-10+1 '+ may not follow -'
means -0+1 '+ may not follow -'
means "$(printf %065d 0)" 'a suffix is longer than 64 bits'
means "x$(printf %017d 0)" 'a suffix is longer than 64 bits'
