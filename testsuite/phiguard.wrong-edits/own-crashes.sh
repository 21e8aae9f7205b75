# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# phiguard's own code crashes, at each of many places in turn.  The compile
# must go on, and its program be right.  A crash in the middle of an undo does
# stop it, so these compiles undo nothing of themselves.

# shellcheck source=testsuite/lib/compile.sh
. "$PHIGUARD_SOURCE/testsuite/lib/compile.sh"

require_hosted

cc -shared -fPIC -fno-builtin "$PHIGUARD_SOURCE/testsuite/faults/trip.c" \
  -o trip.so

# survives SIGNAL OPTION...
survives() {
  local place
  for ((place = 1; ; place++)); do
    rm -f tripped
    TRIP_PLACE=$place TRIP_SIGNAL=$(kill -l "$1") LD_PRELOAD=$scratch/trip.so \
      capture guarded -O2 -fchecking "${@:2}" -c "$sample"
    [[ -e tripped ]] || break
    cat log.jsonl >>all.jsonl
    if ((status != 0)) || ! "${gcc[@]}" sample.o || ! run_program ./a.out; then
      echo "not at place $place"
      return 1
    fi
  done
  ((place > 20))
}

check "SIGSEGV, with all passes" survives SEGV -fplugin-arg-phiguard-passes=all
check "SIGABRT, with all reports" survives ABRT \
  -fplugin-arg-phiguard-{stats,shapes}
check "a crash in a check vetoes the run" log_has all.jsonl \
  ".reason == \"phiguard's own analysis failed\" and .action == \"vetoed\""
