# SPDX-License-Identifier: GPL-3.0-or-later
# usage: awk -f layers.awk layers SOURCE...
#
# Run in plugin/.  Prints each include that the file "layers" does not allow,
# and fails if there is one.

function complain(what) {
  printf "plugin/%s:%d: %s\n", FILENAME, FNR, what
  status = 1
}

function folder_of(path) {
  sub(/\/?[^\/]*$/, "", path)
  return path
}

FILENAME == "layers" {
  if (!sub(/:$/, "", $1) || /^#/)
    next
  if ($2 != "trusted" && $2 != "untrusted")
    complain($1 " is marked neither trusted nor untrusted")
  for (i = 3; i <= NF; i++)
    if (($i, $i) in may_include)
      may_include[$1, $i]
    else
      complain($i " is not above " $1)
  may_include[$1, $1]
  next
}

FNR == 1 {
  here = folder_of(FILENAME)
  if (!((here, here) in may_include))
    complain(here " is not in plugin/layers")
}

# A name with no folder is in this one, or is the system's or GCC's.
/^[ \t]*#[ \t]*include[ \t]*("[^"]*\/|<(\.|core\/|gcc\/|tools\/))/ {
  split($0, parts, /["<>]/)
  if (!((here, folder_of(parts[2])) in may_include))
    complain(here " may not include " parts[2])
}

END { exit status }
