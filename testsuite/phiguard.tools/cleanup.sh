# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# A time-out or a signal leaves no process and no temporary file.

# shellcheck source=testsuite/phiguard.tools/common.bash
. "$(dirname "$0")/common.bash"

set_up_tools
cp "$suite"/program/* .

# Hangs if low.c was rewritten, with a child, a daemon and a temporary file.
# Given an argument, the daemon ignores SIGTERM.
cat >hangs <<'END'
#!/usr/bin/env bash
gcc -O1 -fdump-tree-optimized=dump -c low.c
grep -q MIN_EXPR dump || exit 0
mktemp
sleep 60 &
echo $$ $! >>pids
(($# == 0)) || trap '' TERM
(setsid sleep 60 & echo $! >>pids)
touch hanging
wait
END
chmod +x hangs

leaves_nothing() {
  local pid
  [[ -s pids ]] || return
  for pid in $(<pids); do
    [[ ! -e /proc/$pid ]] || return
  done
  rm pids hanging
  tmp_is_empty
}

check "a time-out is bad" \
  exits 0 phiguard-bisect --timeout=2 --confirm=0 -- ./hangs
check "and leads to the site" \
  has out "^low.c:$(line_of min low.c):"
check "a time-out leaves nothing" leaves_nothing

# stop_with SIGNAL [ARGUMENT]
stop_with() {
  local tool status=0
  phiguard-bisect -- ./hangs "${@:2}" &
  tool=$!
  until [[ -e hanging || ! -e /proc/$tool ]]; do
    sleep 0.05
  done
  kill -s "$1" "$tool"
  wait "$tool" || status=$?
  check "dies of SIG$1" test "$status" = $((128 + $(kill -l "$1")))
  check "SIG$1 leaves nothing" leaves_nothing
}

stop_with INT stubborn
stop_with TERM

# shellcheck disable=SC2016
bash -c 'sleep 60 & echo $! >bystander; exec phiguard-bisect -- gcc -c low.c' ||
  true
check "a child that is not the command's is spared" kill "$(<bystander)"
