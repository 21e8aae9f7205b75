# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# With -flto, only phiopt1 runs at compile time.

# shellcheck source=testsuite/phiguard.modes/modes.bash
. "$(dirname "$0")/modes.bash"

capture "${gcc[@]}" -O2 -flto "$sample"
runs_right || skip "needs LTO"

choose_sabotage permute-edges-only instance=2
check_repaired "one command" -O2 -flto "$sample"

capture guarded -O2 -flto -c "$sample" -o sample.o
check "compiling: phiopt1 is guarded" log_has log.jsonl '.pass == "phiopt1"'
check "compiling: silent, or configure's probes would fail" is_silent
check "compiling: the unit is logged" log_has log.jsonl '.lto == "bytecode"'
"${gcc[@]}" -O2 -flto -c "$sample" -o sample.o
check_repaired "linking" -O2 -flto sample.o
check_repaired "linking in partitions" -O2 -flto=2 -flto-partition=max sample.o
check_repaired "linking unpartitioned" -O2 -flto -flto-partition=none sample.o
capture guarded -O2 -flto -fchecking sample.o
check "linking with GCC's checks on" runs_right

code_of() { readelf --hex-dump=.text "$1" | cksum; }

# part NAME ATTRIBUTES CALLEE writes a source with a conditional that lasts
# until the link.
part() {
  cat >"$1.c" <<END
int $3 (int *, int, int);
$2 int $1 (int *place, int a, int b)
{
  if (a > 3) *place = a * 7; else *place = b + ${#1};
  return $3 (place + 1, b, a);
}
END
}
part first '__attribute__ ((noinline))' second
part second '' third
part third '__attribute__ ((optimize ("O3")))' fourth
part fourth '__attribute__ ((optimize ("no-tree-cselim")))' outside
cat >main.c <<'END'
int first (int *, int, int), places[5];
__attribute__ ((noipa)) int outside (int *p, int a, int b) { return !p; }
int main (void) { return first (places, places[3], places[4]); }
END
parts=(first second third fourth main)

# compile_parts FOLDER COMMAND...
compile_parts() {
  mkdir "$1"
  for name in "${parts[@]}"; do
    "${@:2}" -O2 -flto -c "$name.c" -o "$1/$name.o"
  done
}
compile_parts plain "${gcc[@]}"
compile_parts held guarded
compile_parts plain-fat "${gcc[@]}" -ffat-lto-objects
compile_parts held-fat guarded -ffat-lto-objects
mkdir mixed
cp plain/{first,main}.o held/{second,third,fourth}.o mixed

# check_stock_code NAME STOCK FOLDER OPTION...
check_stock_code() {
  "${gcc[@]}" -O2 "$2"/*.o "${@:4}" -o stock
  capture guarded -O2 "$3"/*.o "${@:4}"
  check "$1: GCC's own code" test "$(code_of stock)" = "$(code_of a.out)"
}
check_stock_code "a guarded link" plain held -flto

# The shapes show where a pass ran, whether or not it found work.
capture guarded -O2 -flto held/*.o -fplugin-arg-phiguard-shapes
check "a guarded link: cselim runs" log_has log.jsonl '.pass == "cselim"'
check_not "a guarded link: not where the user had it off" \
  log_has log.jsonl '.pass == "cselim" and .file == "fourth.c"'
check_stock_code "mixed objects" plain mixed -flto
check_stock_code "no partitions" plain held -flto -flto-partition=none
check_stock_code "fat objects without LTO" plain-fat held-fat -fno-lto
check_stock_code "parallel LTRANS" plain held -flto=2 -flto-partition=max
check "parallel LTRANS: a unit for each partition" jq -es \
  'map(select(.record == "unit")) | length > 2 and all(.lto == "partition")
   and (map(.file) | unique | length) == length' log.jsonl

# passes_reach INPUT... prints the parts whose code the passes see, in a link
# that lacks the plugin.
passes_reach() {
  rm -rf dumps
  mkdir dumps
  "${gcc[@]}" -O2 -flto "$@" -fdump-tree-{phiopt,cselim}-lineno -o dumps/a
  find dumps \( -name '*phiopt*' -o -name '*cselim*' \) -exec cat {} + |
    sed -En 's/.*\[([a-z]+)\.c:4:.* \* 7;/\1/p' | sort -u | xargs
}

# check_reach NAME EXPECTED INPUT...
check_reach() {
  check "an unguarded link of $1: the passes reach ${2:-nothing}" \
    test "$(passes_reach "${@:3}")" = "$2"
}
check_reach "plain objects" "first fourth second third" plain/*.o
check_reach "guarded objects" "" held/*.o
check_reach "fat objects" "" held-fat/*.o
check_reach "parallel partitions" "" -flto=2 -flto-partition=max held/*.o
check_reach "mixed objects" first mixed/*.o

lto_plugin=$("${gcc[@]}" -print-file-name=liblto_plugin.so)
if [[ -f $lto_plugin ]]; then
  ar --plugin "$lto_plugin" rcs held.a held/{first,second,third,fourth}.o
  check_reach "an archive" "" held/main.o held.a
fi
"${gcc[@]}" -O2 -flto -r -nostdlib held/*.o -o joined.o
check_reach "an incremental link" "" joined.o
guarded -O2 -flto -r -nostdlib held/*.o -o joined.o
check_reach "a guarded incremental link" "" joined.o
capture guarded -O2 -flto joined.o -fplugin-arg-phiguard-shapes
check "a guarded link of that runs cselim" log_has log.jsonl '.pass == "cselim"'

# The passes that only a compile guarded.
guarded -O2 -flto -c first.c -o all.o -fplugin-arg-phiguard-passes=all
others=(held/{second,third,fourth,main}.o)
guarded -O2 -flto -r -nostdlib all.o -o all-joined.o

# check_adopted NAME ARGUMENT...
check_adopted() {
  capture guarded -O2 -flto "${@:2}" "${others[@]}" -fplugin-arg-phiguard-shapes
  check "$1: the link guards the compile's passes" log_has log.jsonl \
    '.file == "first.c" and .pass == "reassoc1"'
  check "$1: the link logs them" log_has log.jsonl \
    ".passes | length == $((gcc_major < 11 ? 9 : 10))"
}
check_adopted "passes=all" all.o
check_adopted "in partitions" all.o -flto=2 -flto-partition=max
check_adopted "with no partitions" all.o -flto-partition=none
check_adopted "after an incremental link" all-joined.o
check_adopted "beside the link's own" all.o -fplugin-arg-phiguard-passes=sink
capture guarded -O2 -flto held/*.o -fplugin-arg-phiguard-shapes
check_not "a link guards no pass that nobody named" \
  log_has log.jsonl '.pass == "reassoc1"'
check "it guards sink if a compile did" log_has log.jsonl '.passes | index("sink")'
guarded -O2 -flto -fexceptions -fno-delete-dead-exceptions -c "$sample" -o throwing.o
capture guarded -O2 -flto throwing.o
check "but not if none did" log_has log.jsonl '.passes and (.passes | index("sink") | not)'

capture guarded -O2 -flto -c "$PHIGUARD_SOURCE/testsuite/phiguard.proofs/store-again.c" \
  -fplugin-arg-phiguard-passes=all
check "each guarded pass can be held back" is_silent
