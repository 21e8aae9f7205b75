# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# The search, against the formulas of fake-target.c.

# shellcheck source=testsuite/phiguard.tools/common.bash
. "$(dirname "$0")/common.bash"

build_for_host fake-target tools/common/{message,records}.c \
  tools/bisect/{cures,inquiry,pass-search,search,selection,trials}.c

# at_least PERCENT CONDITION SETTING... succeeds if so many of the searches meet
# the awk CONDITION, and no pattern grows long.
at_least() {
  ./fake-target "${@:3}" | awk -v percent="$1" '
    { ending = $1; builds = $2; step = $4; culprits = $5; endings[ending]++ }
    '"$2"' { met++ }
    builds > most { most = builds }
    { total += builds }
    $3 > longest { longest = $3 }
    END {
      printf "%d of %d; builds: mean %.1f, most %d; longest pattern %d;",
        met, NR, total / NR, most, longest
      for (ending in endings)
        printf " %s %d", ending, endings[ending]
      print ""
      exit !(met * 100 >= percent * NR && longest < 1000)
    }'
}

# finds CULPRITS MOST-BUILDS SETTING...
finds() {
  check "finds $1 in $2 builds with ${*:3}" at_least 100 \
    "ending == \"solved\" && culprits == \"$1\" && builds <= $2" "${@:3}"
}

# ends ENDING MOST-BUILDS SETTING...
ends() {
  check "ends as $1 in $2 builds with ${*:3}" at_least 100 \
    "ending == \"$1\" && builds <= $2" "${@:3}"
}

# log2 (sites) + 4, one for the program's own faults, and five repeats.
finds 0 10 sites=1 bad=0
finds 1 11 sites=2 bad=1
finds 41 16 sites=64 bad=41
finds 41 11 sites=64 bad=41 confirm=0
finds 700 20 sites=1024 bad=700 runs=20
finds 9000 24 sites=16384 bad=9000 runs=2

# Findings go first, but are not taken on trust.
finds 700 6 sites=1024 bad=700 findings=700 runs=20
finds 70 6 bad=70 'findings=3|70'
finds 70 8 bad=70 'findings=1|2|3|4|5|6|7|70'
finds 3 6 'bad=3&70' findings=3
finds 70 18 bad=70 findings=3
finds '3|70' 26 'bad=3|70' findings=3

# Sets, and independent culprits.
finds '0&1' 17 sites=2 'bad=0&1'
finds '3&70' 30 'bad=3&70'
finds '3&40&70' 41 'bad=3&40&70'
finds '3|40|70' 38 'bad=3|40|70'
finds '3&70|9|20&21' 62 'bad=3&70|9|20&21'
finds 3 17 'bad=3|3&70'
ends enough 24 'bad=3|40|70' max=2

# The sites that are rewritten change from build to build.
finds '10|900' 35 sites=1024 'bad=10|900' stops=1 runs=20
finds '0|50' 28 'bad=0|50' understudy=50
check "finds a culprit that another rewrite hides" at_least 100 \
  'ending == "solved" && culprits ~ /^3(\|70)?$|^9\|70$/' 'bad=3|70&!3'

# One pass on one function, in a project of zlib's size.
for pass in 1 77 159; do
  check "finds pass $pass in 25 builds" at_least 100 \
    "step == \"$pass/0\" && builds <= 25" 'bad=0|!0' pass=$pass passes=160 functions=160
done
check "goes on from a proved site" at_least 100 \
  'step == "7/0" && culprits == "3"' bad=3 verdict=proved pass=7

ends no-failure 3
ends not-the-cause 8 'bad=0|!0'
ends cannot-tell 1 bad=3 untestable=3
ends cannot-tell 3 bad=3 'untestable=!3'
check "steps round builds that cannot be tested, or says that it cannot" \
  at_least 100 'culprits == "3" || ending == "cannot-tell" && culprits == ""' \
  bad=3 'untestable=10&!11'
check "mostly steps round them" at_least 70 'ending == "solved"' \
  bad=3 'untestable=10&!11' runs=200

# No number of builds makes a false answer impossible.
blames_nothing='step == "-" && culprits == ""'
for verdict in proved unknown; do
  check "seldom blames anything for a coin, if sites are $verdict" \
    at_least 99 "$blames_nothing" noise=0.5 verdict=$verdict runs=4000 sites=50
done
check "blames a finding as seldom as six builds allow" \
  at_least 97.5 "$blames_nothing" noise=0.5 verdict=proved findings=3 runs=4000 sites=50
for noise in 0.1 0.9; do
  check "seldom blames anything for noise=$noise" \
    at_least 98 "$blames_nothing" noise=$noise verdict=proved runs=1000
done
check "all but never does with confirm=5" \
  at_least 99.8 "$blames_nothing" noise=0.5 verdict=proved runs=1000 confirm=5
check "calls a coin flaky" at_least 70 'ending == "flaky"' noise=0.5 runs=1000
check "seldom blames the wrong site for a failure that comes and goes" \
  at_least 95 'culprits == "" || culprits == "3"' bad=3 misses=0.3 runs=1000
