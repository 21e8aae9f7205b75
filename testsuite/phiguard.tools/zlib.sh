# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# From a failing test of zlib, built with "make -j2", to the line at fault.

# shellcheck source=testsuite/phiguard.tools/common.bash
. "$(dirname "$0")/common.bash"

gcc_source=$("$PHIGUARD_SOURCE/testsuite/lib/gcc-source") ||
  skip "needs gcc-12-source"
set_up_tools

mkdir zlib
cp "$gcc_source"/zlib/*.[ch] zlib
cat >zlib/Makefile <<'END'
CFLAGS = -O1 -w -I$(PHIGUARD_SOURCE)/testsuite/include -DHAVE_UNISTD_H $(GUARD)
check: example
	$(PHIGUARD_RUNNER) ./example
example: $(patsubst %.c,%.o,$(filter-out minigzip.c,$(wildcard *.c)))
uncompr.o: CFLAGS += $(PLANTED_OPTIONS)
END
build=(make -B -j2 -C zlib)

# plant FILE makes zlib's uncompress fail if the program FILE does.
plant() {
  {
    sed 's/^main (/planted (/' "$1"
    sed 's/^    return uncompress2(/    return planted() ? Z_DATA_ERROR : uncompress2(/' \
      "$gcc_source/zlib/uncompr.c"
  } >zlib/uncompr.c
  planted_lines=$(wc -l <"$1")
  PLANTED_OPTIONS=$(options_of "$1")
  export PLANTED_OPTIONS
}

blames_planted_code() {
  local lines line
  mapfile -t lines < <(sed -n 's/^uncompr.c:\([0-9]*\): site.*/\1/p' out)
  ((${#lines[@]} > 0 && ${#lines[@]} == $(grep -c ': site 0x' out))) || return
  for line in "${lines[@]}"; do
    ((line <= planted_lines)) || return
  done
}

# Builds with the answer's options, and nothing else vetoed; leaves a log.
remedy_works() {
  local guard=(-fplugin="$plugin" -fplugin-arg-phiguard-{action=report,log=log})
  rm -f zlib/log
  "${build[@]}" -s \
    GUARD="${guard[*]@Q} $(sed -n 's/.*keep it off with://p' out | xargs)"
}

# search_for FILE
search_for() {
  name=${1##*/}
  plant "$1"
  started=$SECONDS
  check "$name: found" exits 0 phiguard-bisect -- "${build[@]}"
  check "$name: in the planted code" blames_planted_code
  check "$name: its option mends the build" remedy_works
  echo "$name: $(builds_used) builds in $((SECONDS - started)) s"
}

check_decoy() {
  name=${1##*/}
  plant "$1"
  started=$SECONDS
  check "$name: found" exits 0 phiguard-bisect -- "${build[@]}"
  check "$name: in the planted code" \
    has <(grep -m 1 -B 1 -E '^  (function|report): ' out) '(^| )uncompr.c:'
  check_not "$name: not blamed on phiopt" has <(grep -m 1 '^  pass: ' out) phiopt
  echo "$name: $(builds_used) builds in $((SECONDS - started)) s"
  check "$name: in few builds" test "$(builds_used)" -le 32
}

# Each of these takes some minutes.
tested_decoy=false
for decoy in "$real_bugs"/decoy-{pre,combine-zero}.c "$suite/overflow.c"; do
  plant "$decoy"
  if is_soak && ! "${build[@]}" -s &>/dev/null; then
    check_decoy "$decoy"
    tested_decoy=true
  fi
done
[[ $tested_decoy == true ]] || unsupported "needs make check-soak, and a decoy that fails"

require_real_bug
search_for "$real_bug"
check "$name: refuted" has out 'verdict: refuted' 'witness: ' 'GCC is at fault'
check "$name: at most 6 builds" test "$(builds_used)" -le 6
