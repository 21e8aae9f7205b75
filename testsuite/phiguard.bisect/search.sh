# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# The search, against the formulas of fake-target.c.

# shellcheck source=testsuite/phiguard.bisect/common.bash
. "$(dirname "$0")/common.bash"

build_for_host fake-target tools/bisect/search.c tools/bisect/selection.c \
  core/guard/pattern.c

# at_least PERCENT CONDITION SETTING... succeeds if so many of the searches meet
# the awk CONDITION, and no pattern grows long.
at_least() {
  ./fake-target "${@:3}" | awk -v percent="$1" '
    { ending = $1; builds = $2; culprits = $4; endings[ending]++ }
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

# log2 (sites) + 4, and one repeat.
finds 0 5 sites=1 bad=0
finds 1 6 sites=2 bad=1
finds 41 11 sites=64 bad=41
finds 41 10 sites=64 bad=41 confirm=0
finds 700 15 sites=1024 bad=700 runs=20
finds 9000 19 sites=16384 bad=9000 runs=2

# Findings go first, but are not taken on trust.
finds 700 5 sites=1024 bad=700 findings=700 runs=20
finds 70 6 bad=70 'findings=3|70'
finds 70 8 bad=70 'findings=1|2|3|4|5|6|7|70'
finds 70 13 bad=70 findings=3
finds '3|70' 16 'bad=3|70' findings=3
finds '3&70' 25 'bad=3&70' findings=3

# Sets, and independent culprits.
finds '0&1' 12 sites=2 'bad=0&1'
finds '3&70' 25 'bad=3&70'
finds '3&40&70' 36 'bad=3&40&70'
finds '3|40|70' 33 'bad=3|40|70'
finds '3&70|9|20&21' 57 'bad=3&70|9|20&21'
finds 3 12 'bad=3|3&70'
ends enough 22 'bad=3|40|70' max=2

# The sites that are rewritten change from build to build.
finds '10|900' 30 sites=1024 'bad=10|900' stops=1 runs=20
finds '0|50' 23 'bad=0|50' understudy=50
check "finds a culprit that another rewrite hides" at_least 100 \
  'ending == "solved" && culprits ~ /^3(\|70)?$|^9\|70$/' 'bad=3|70&!3'

ends no-failure 3
ends not-the-cause 4 'bad=0|!0'
ends cannot-tell 1 bad=3 untestable=3
ends cannot-tell 2 bad=3 'untestable=!3'
check "steps round builds that cannot be tested, or says that it cannot" \
  at_least 100 'culprits == "3" || ending == "cannot-tell" && culprits == ""' \
  bad=3 'untestable=10&!11'
check "mostly steps round them" at_least 70 'ending == "solved"' \
  bad=3 'untestable=10&!11' runs=200

# No number of builds makes a false answer impossible.
for noise in 0.1 0.5 0.9; do
  check "seldom blames a site for noise=$noise" \
    at_least 94 'culprits == ""' noise=$noise runs=1000
  check "all but never blames a site for noise=$noise, confirm=5" \
    at_least 99 'culprits == ""' noise=$noise runs=1000 confirm=5
done
check "calls a coin flaky" at_least 70 'ending == "flaky"' noise=0.5 runs=1000
check "seldom blames the wrong site for a failure that comes and goes" \
  at_least 95 'culprits == "" || culprits == "3"' bad=3 misses=0.3 runs=1000
