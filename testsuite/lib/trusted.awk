# SPDX-License-Identifier: GPL-3.0-or-later
# usage: awk -v limit=LINES -f trusted.awk layers SOURCE...
#
# Run in plugin/.  Prints how many lines the file "layers" calls trusted, blank
# lines and comments included, and fails if they are more than the limit.

FILENAME == "layers" {
  if (sub(/:$/, "", $1) && !/^#/) {
    rows[++n_rows] = $1
    mark[$1] = $2
  }
  next
}

FNR == 1 {
  row = FILENAME
  if (!(row in mark))
    sub(/\/?[^\/]*$/, "", row)
}

mark[row] != "untrusted" {
  lines[row]++
  total++
}

END {
  for (i = 1; i <= n_rows; i++)
    if (rows[i] in lines)
      printf "%6d %s\n", lines[rows[i]], rows[i]
  printf "%6d trusted lines, %s %d\n", total,
    (total > limit ? "more than" : "of at most"), limit
  exit total > limit
}
