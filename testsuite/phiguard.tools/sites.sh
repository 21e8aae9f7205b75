# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Site ids, and switching sites off with off= and bisect=.

# shellcheck source=testsuite/phiguard.tools/common.bash
. "$(dirname "$0")/common.bash"

cp "$suite"/program/* .
min=low.c:$(line_of min low.c)
max=high.c:$(line_of max high.c)
abs=high.c:$(line_of abs high.c)
inlined=reset.h:$(line_of inlined reset.h)
off=-fplugin-arg-phiguard-off
bisect=-fplugin-arg-phiguard-bisect
# Where a conditional stays, sink and tail merging would find sites of their own.
gcc+=(-fno-tree-sink -fno-tree-tail-merge)
guarded=("${gcc[@]}" -O2 -fplugin="$plugin" -fplugin-arg-phiguard-log=log)

# Prints the place and id of each site in the log, and removes the log.
take_sites() {
  jq -r 'select(.site) | "\(.file | split("/") | last):\(.line) \(.site)"' log |
    sort -u
  rm log
}

# sites ARGUMENT... does so for one compile.
sites() { "${guarded[@]}" "$@" 2>err && take_sites; }

# rewrites_all_but PLACE ARGUMENT...
rewrites_all_but() { diff <(grep -v "^$1 " all) <(sites "${@:2}"); }

id_of() { sed -n "s/^$1 0x//p" all; }

"${guarded[@]}" -c low.c high.c
# From GCC 17, each file's copy is rewritten before it is inlined.
check "inlined copies share a site" jq -es \
  'map(select(.file | endswith("reset.h")))
   | length == 2 and (map(.function) | unique | length) == '$((gcc_major < 17 ? 2 : 1))'
     and (map(.site) | unique | length) == 1' log
take_sites >all
check "each conditional is one site" diff <(cut -d' ' -f1 all) \
  <(printf '%s\n' "$min" "$max" "$abs" "$inlined" | sort)
check "their ids differ" test "$(cut -d' ' -f2 all | sort -u | wc -l)" = 4
check "ids are those of release 0.1.0" diff <(id_of "$min") <(jq -r \
  'select(.file == "low.c").site[2:]' "$suite/inputs/0.1.0.jsonl" | sort -u)

lto=(-flto -fPIC -shared -nostdlib low.c high.c)
mkdir -p other/folder
cp "$suite"/program/* other/folder
check "ids ignore the order" diff all <(sites -c high.c low.c)
check "ids ignore -g" diff all <(sites -g -c low.c high.c)
check "ids ignore inlining" diff all <(sites -fno-inline -c low.c high.c)
check "ids ignore the folder" diff all <(sites -c "$PWD"/other/folder/*.c)
check "ids ignore LTO" diff all <(sites "${lto[@]}")
MAKEFLAGS='' make -B -j2 CC="${guarded[*]@Q}" low.o high.o
check "ids ignore make -j" diff all <(take_sites)

for place in "$min" "$inlined"; do
  for option in "$off=$place" "$bisect=q-x$(id_of "$place")"; do
    name="${option%%=*} for $place"
    check "$name leaves the other sites as they were" \
      rewrites_all_but "$place" "$option" -c low.c high.c
    check "$name holds under LTO" rewrites_all_but "$place" "$option" "${lto[@]}"
  done
done
check "off= matches the end of a path" \
  rewrites_all_but "$min" "$off=folder/$min" -c other/folder/{low,high}.c
check "off= matches whole components" \
  diff all <(sites "$off=${min#l}" -c low.c high.c)
check "off= minds the folder" \
  diff all <(sites "$off=elsewhere/$min" -c other/folder/{low,high}.c)

# If-conversion can make the same code as the passes do.
to_assembly=(-S -fno-if-conversion -fno-if-conversion2)
"${gcc[@]}" -O2 "${to_assembly[@]}" -o stock.s high.c
"${gcc[@]}" -O2 "${to_assembly[@]}" "${passes_off[@]}" -o no-passes.s high.c
check_not "the passes change the code" cmp stock.s no-passes.s
sites "$off=$max" "$off=$abs" "$off=$inlined" "${to_assembly[@]}" high.c
check "off= for every site is as if the passes were off" cmp high.s no-passes.s
sites "$bisect=n" "${to_assembly[@]}" high.c
check "so is bisect=n" cmp high.s no-passes.s
sites "$bisect=y" "${to_assembly[@]}" high.c
check "bisect=y changes nothing" cmp high.s stock.s

# markers PATTERN prints the ids that a compile reports to Go's driver.
markers() {
  sites "$bisect=$1" -c low.c high.c >/dev/null
  sed -n 's/^\[bisect-match \(0x[0-9a-f]\{16\}\)\].*/\1/p' err | sort -u
}

check "bisect=y reports every site" \
  diff <(cut -d' ' -f2 all | sort) <(markers y)
check "bisect=n reports them too" \
  diff <(cut -d' ' -f2 all | sort) <(markers n)
check "bisect=qn reports none" diff /dev/null <(markers qn)
check "a suffix reports its site" \
  diff <(echo "0x$(id_of "$max")") <(markers "vx$(id_of "$max")")
check "and describes it if verbose" has err "\] $max:[0-9]+ highest phiopt"
check "a suffix enables only its site" \
  diff <(grep "^$max " all) <(sites "$bisect=x$(id_of "$max")" -c low.c high.c)
check "! disables only that site" \
  rewrites_all_but "$max" "$bisect=!x$(id_of "$max")" -c low.c high.c
check "a malformed pattern is an error" \
  exits 1 "${guarded[@]}" "$bisect=0-1+0" -c low.c
check "which says why" has err 'may not follow'
