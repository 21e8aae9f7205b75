# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Real faults of the siblings and of unguarded passes, each traced to its pass
# and function.

# shellcheck source=testsuite/phiguard.tools/common.bash
. "$(dirname "$0")/common.bash"

require_hosted
# The g++ that set_up_tools provides does not link the C++ library.
((${#gxx[@]} == 0)) || gxx[0]=$(command -v "${gxx[0]}")
set_up_tools

# header_of KEY FILE prints what the comment that opens FILE has for KEY.
header_of() { sed -n "s/^   $1: \(.*[^ */]\)[ */]*\$/\1/p" "$2"; }

# trace FILE PASS FUNCTION, if the compiler gets FILE wrong.
trace() {
  local options workaround compiler=("${gcc[@]}")
  [[ $1 == *.c ]] || compiler=("${gxx[@]}")
  read -ra options < <({
    options_of "$folder/$1"
    header_of options "$folder/$1"
  } | sed 's/-fplugin[^ ]*//')
  printf '%s\n' "${compiler[*]@Q} ${options[*]} -w \"\$@\" -o program \\" \
    "-I${PHIGUARD_SOURCE@Q}/testsuite/include ${folder@Q}/$1 &&" \
    "timeout 20 ${runner[*]} ./program" >build
  # A program for another target fails without optimisation too.
  if ((${#compiler[@]} == 0)) || bash build &>/dev/null || ! bash build -O0 &>/dev/null; then
    unsupported "$1: needs a compiler with this fault"
    return
  fi
  check "$1: found" exits 0 phiguard-bisect -- bash build
  check "$1: in $2, on $3" traced_to "$2" "$3"
  check "$1: which comes first" has <(head -n 1 out) '^Culprit'
  check_not "$1: and not in the program" has out '^The program has'
  echo "$1: $(builds_used) builds"
  if has out '^GCC is at fault'; then
    check "$1: in at most 6 builds" test "$(builds_used)" -le 6
  elif has out '^Culprit: '; then
    check "$1: with the difference" has out '^  difference:' '^    [-+] '
    eval "workaround=$(sed -n 's/^  work round it with: //p' out)"
    check "$1: and a workaround" bash build -fplugin="$plugin" \
      -fplugin-arg-phiguard-action=report "$workaround"
  fi
}

folder=$real_bugs
trace decoy-pre.c pre sort_key
trace decoy-forwprop.c forwprop turnover
trace decoy-combine-zero.c combine keep_zero
trace decoy-vector-nan.c ccp scale
trace decoy-loop-alignment.c lim fill
trace forwprop-pr106523.c forwprop spread
trace ifcombine-narrowing.c ifcombine any_selected
trace ifcombine-overflow.c ifcombine count_late
trace ifcombine-overlap.c ifcombine check_page
trace ifcombine-pr111039.c ifcombine open_mode
trace ifcombine-range.c ifcombine pick_level
trace ifcombine-tbaa.C ifcombine probe
trace phiprop-pr116835.c phiprop pick_limits
trace phiprop-stale.c phiprop reload
trace phiprop-tbaa.c phiprop sample
trace phiprop-throw.C phiprop apply
trace pre-varargs.c pre report
trace reassoc-pr118915.c reassoc is_harmless
trace sink-pr118717.c sink mark
trace sink-throw.C sink advance

# Some flag for undefined behaviour hides these faults, or another pass exposes
# them.
for path in "$suite"/inputs/{misblamed,converters}/*.c; do
  folder=${path%/*}
  trace "${path##*/}" "$(header_of pass "$path")" "$(header_of function "$path")"
done

# Two passes make this mistake, each without the other.
rm -f out
trace lim-pr127134.cc '(cselim|lim)' cache::refresh
[[ ! -e out ]] || check "lim-pr127134.cc: lim is blamed" \
  has <(grep -A 3 '^Culprit' out) '^  pass: lim'
