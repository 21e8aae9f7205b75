# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Sourced by the scripts that drive whole runs: the suites, the corpus, the
# benchmark, the matrix and GCC's testsuite.  They have the variables of
# environment.sh.

# The variables are for the scripts.
# shellcheck disable=SC2034
set -euo pipefail
shopt -s inherit_errexit

# shellcheck source=testsuite/lib/environment.sh
. "$(dirname "${BASH_SOURCE[0]}")/environment.sh"

testsuite=$PHIGUARD_SOURCE/testsuite
plugin=$PHIGUARD_BUILD/phiguard.so
max_jobs=$PHIGUARD_JOBS
read -ra gcc <<<"$PHIGUARD_GCC"

# A make that these scripts start is no part of the one that started them.
unset MAKEFLAGS MFLAGS MAKELEVEL

progress() { echo "$*" >&2; }

die() {
  echo "$0: $*" >&2
  exit 1
}

need_plugin() { [[ -f $plugin ]] || die "$plugin is missing; run make first"; }

# need PROGRAM PACKAGE
need() { command -v "$1" >/dev/null || die "needs $1; install the package $2"; }

# logged FILE COMMAND... keeps COMMAND's output in FILE, and shows its end if
# COMMAND fails.
logged() {
  "${@:2}" >"$1" 2>&1 && return
  tail -n 20 "$1" >&2
  die "'${*:2}' failed; see $(readlink -f "$1")"
}

# in_parallel FUNCTION ITEM... calls FUNCTION on each ITEM in a subshell, and
# fails at the end if a call did.  Call it outside any condition, which would
# turn `set -e` off within FUNCTION.
in_parallel() {
  # The shell forgets the status of old jobs, so each notes its success here.
  local item successes count
  successes=$(mktemp)
  for item in "${@:2}"; do
    while (($(jobs -pr | wc -l) >= max_jobs)); do
      wait -n || true
    done
    (
      # The shell makes background jobs ignore an interrupt.
      trap 'exit 130' INT
      "$1" "$item"
      echo >>"$successes"
    ) &
  done
  while [[ -n $(jobs -pr) ]]; do
    wait -n || true
  done
  count=$(wc -l <"$successes")
  rm "$successes"
  ((count == $# - 1))
}

# entries FILE prints a list without its comments and empty lines.
entries() { sed -E '/^(#|$)/d' "$1"; }

# unexplained LIST copies those lines of its input that are not entries of LIST.
unexplained() { grep -vxFf <(entries "$1") || (($? == 1)); }

# query_logs FILTER FILE... applies FILTER, which may use the functions of
# verdicts.jq, to the array of all records in phiguard's logs.
query_logs() {
  cat -- /dev/null "${@:2}" |
    jq -rs "def is_finding: $PHIGUARD_IS_FINDING;
      $(<"$testsuite/lib/verdicts.jq") $1"
}

# tabulate turns tab-separated rows, the first a heading, into a Markdown table.
tabulate() {
  awk -F '\t' '
    function print_row(row,    i, text) {
      for (i = 1; i <= columns; i++) {
        text = sprintf ("%-" width[i] "s", cell[row, i])
        if (row == 0)
          gsub (/ /, "-", text)
        printf "| %s ", text
      }
      print "|"
    }
    NF > columns { columns = NF }
    {
      for (i = 1; i <= NF; i++) {
        cell[NR, i] = $i
        if (length ($i) > width[i])
          width[i] = length ($i)
      }
    }
    END {
      print_row(1)
      print_row(0)
      for (row = 2; row <= NR; row++)
        print_row(row)
    }'
}

# row CELL... prints a row for tabulate.
row() {
  local IFS=$'\t'
  echo "$*"
}
