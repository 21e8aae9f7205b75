# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# passes=, and the other options on each pass that it can name.

# shellcheck source=testsuite/lib/compile.sh
. "$PHIGUARD_SOURCE/testsuite/lib/compile.sh"

require_hosted

source=$PHIGUARD_SOURCE/testsuite/include/every-pass.c
argument=-fplugin-arg-phiguard

# with PASSES ARGUMENT...
with() { capture guarded -O2 "$source" "$argument-passes=$1" "${@:2}"; }

# guards_just LIST: those passes are guarded, and no other's rewrite is logged.
guards_just() {
  jq -es --arg list "$1" '($list | split(",")) as $wanted
    | (last.passes | sort) == $wanted
      and (map(select(.verdict)
               | if .rewrite == "combined-tests" and .pass == "pre"
                 then "ifcombine" else .pass end | sub("[0-9]+$"; ""))
           | length > 0 and . - $wanted == [])' log.jsonl
}

# dump PASS OPTION... prints what the pass does to the sample.
dump() {
  rm -f dump
  "${gcc[@]}" -O2 -S -o /dev/null "${@:2}" "-fdump-tree-$1=dump" "$source" &&
    grep -v '^;;\|^$' dump
}

chains=iftoswitch,
((gcc_major >= 11)) || chains=
capture guarded -O2 "$source"
check "the default" \
  guards_just cselim,ifcombine,${chains}phiopt,phiprop,pre,sink,switchconv
check "is silent, also where the compiler lacks a pass" is_silent
capture guarded -O2 -fexceptions -fno-delete-dead-exceptions "$source"
check "exceptions that must be kept leave sink out" \
  guards_just cselim,ifcombine,${chains}phiopt,phiprop,pre,switchconv
capture guarded -O2 -fexceptions -fdelete-dead-exceptions "$source"
check "but not if they may be deleted" \
  guards_just cselim,ifcombine,${chains}phiopt,phiprop,pre,sink,switchconv
capture guarded -O2 -fexceptions -fdelete-dead-exceptions -fnon-call-exceptions "$source"
check "as long as only calls throw" \
  guards_just cselim,ifcombine,${chains}phiopt,phiprop,pre,switchconv
with sink -fexceptions -fno-delete-dead-exceptions
check "it is guarded anywhere if it is asked for" guards_just sink
with phiopt,cselim
check "the first two alone" guards_just cselim,phiopt
with all,-phiopt,-pre
check "all but two" guards_just \
  cselim,forwprop,ifcombine,${chains}phiprop,reassoc,sink,switchconv
with phiopt,vrp
check "an unknown name fails" test "$status" != 0
check "and the known ones are listed" \
  says "'vrp'.* phiopt, cselim, ifcombine, phiprop, iftoswitch, switchconv, reassoc, sink, forwprop and pre"

"${gcc[@]}" -O2 -g -S -o plain.s "$source"
with all -g -S -o guarded.s
check "all passes leave the assembly alone" cmp plain.s guarded.s

for pass in ifcombine phiprop reassoc sink forwprop pre; do
  in_own_function=".function == \"for_$pass\" and .verdict == \"proved\""
  with $pass
  check "$pass: proved" log_has log.jsonl "$in_own_function and .line > 0"
  check "$pass: the unit names it" log_has log.jsonl ".passes == [\"$pass\"]"
  read -r line site < <(jq -r "select($in_own_function and .line > 0)
    | \"\(.line) \(.site[1:])\"" log.jsonl)

  for option in "off=every-pass.c:$line" "bisect=q-$site"; do
    with $pass "$argument-$option" -fchecking
    check "$pass: right with ${option%=*}" runs_right
    check_not "$pass: ${option%=*} stops the rewrite" \
      log_has log.jsonl ".verdict and .line == $line"
  done

  with $pass "$argument-self-test=undo" -g -fchecking \
    --param ggc-min-expand=0 --param ggc-min-heapsize=0
  check "$pass: right when every run is undone" runs_right

  dump $pass >plain.dump
  dump $pass -fplugin="$plugin" "$argument-passes=$pass" >guarded.dump
  check "$pass: its dump is GCC's own" diff plain.dump guarded.dump
done
