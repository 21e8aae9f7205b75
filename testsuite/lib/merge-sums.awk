# SPDX-License-Identifier: GPL-3.0-or-later
# Merges the .sum files of runtests that shared out one list of tests.  The
# result is that of a single runtest, whichever of them took each test.

# Lines are printed in the order of their keys, and otherwise as they came.
function emit(line) { print key "\t" line | sorter }

BEGIN { sorter = "sort -s -t '\t' -k 1,1 | cut -f 2-" }

FNR == 1 { part = "head"; key = "0"; files++ }

/^Running .*\.exp \.\.\.$/ {
  part = "results"
  n = split ($2, folders, "/")
  key = "1" folders[n - 1] "/"
  if (!started[key]++)
    emit($0)
  next
}

/=== phiguard Summary ===/ { part = "summary" }

part == "head" && files == 1 { emit($0) }

# A line that names no test, such as part of an error, stays where it is.
part == "results" && NF > 0 {
  if ($1 ~ /^[A-Z]+:$/ && $2 ~ /^phiguard\.[^\/]*\//) {
    key = "1" $2
    sub (/:$/, "", key)
  }
  emit($0)
}

part == "summary" && /^# of / {
  label = $0
  sub (/[0-9]+$/, "", label)
  totals[label] += $NF
  next
}

part == "summary" && / version / { version = $0 }

END {
  key = "2"
  emit("")
  emit("\t\t=== phiguard Summary ===")
  emit("")
  for (label in totals) {
    key = "3" label
    sub (/\t+$/, "", key)
    emit(label totals[label])
  }
  key = "4"
  emit("")
  emit(version)
  exit close (sorter)
}
