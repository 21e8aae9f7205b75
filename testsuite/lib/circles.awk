# SPDX-License-Identifier: GPL-3.0-or-later
# usage: nm -A -P -g OBJECT... | awk -v limit=FILES -f circles.awk
#
# A circle is a set of files, each of which leads to every other by the symbols
# that it uses.  Prints the largest, and fails if it has more files than the
# limit.

function reach(from, file,    i, used) {
  if (file == "" || (from, file) in leads_to)
    return
  leads_to[from, file]
  for (i = split(uses[file], used); i > 0; i--)
    reach(from, definer[used[i]])
}

{
  sub(/\.o:$/, ".c", $1)
  if (!($1 in uses)) {
    files[++n_files] = $1
    uses[$1] = ""
  }
  if ($3 == "U")
    uses[$1] = uses[$1] " " $2
  else
    definer[$2] = $1
}

END {
  for (i = 1; i <= n_files; i++)
    reach(files[i], files[i])
  for (i = 1; i <= n_files; i++) {
    size = 0
    circle = ""
    for (j = i; j <= n_files; j++)
      if ((files[i], files[j]) in leads_to && (files[j], files[i]) in leads_to) {
        size++
        circle = circle " " files[j]
      }
    if (size > largest) {
      largest = size
      members = circle
    }
  }
  printf "the largest circle has %d files, %s %d:%s\n", largest,
    (largest > limit ? "more than" : "of at most"), limit, members
  exit largest > limit || !n_files
}
