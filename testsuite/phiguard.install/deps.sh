#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# make deps, against a mock package manager that records what it is asked.

# shellcheck source=testsuite/phiguard.install/make.bash
. "$(dirname "$0")/make.bash"

mkdir mocks
cat >mocks/dpkg-query <<'END'
#!/bin/sh
case " $ABSENT " in
  *" $3 "*) exit 1 ;;
  *) printf 'installed ' ;;
esac
END
cat >mocks/apt-get <<'END'
#!/bin/sh
sleep 0.2
echo "apt-get $*"
exit "${APT_STATUS:-0}"
END
printf '#!/bin/sh\nexec "$@"\n' >mocks/sudo
chmod +x mocks/*

# deps ABSENT ARGUMENT... leaves what make printed in ./asked.
deps() {
  ABSENT=$1 PATH=$scratch/mocks:$PATH make_in "$scratch/build" "${@:2}" >asked
}

deps '' deps
check "with all there, nothing is done" test ! -s asked

deps 'libz3-dev dejagnu valgrind clang cvise' deps
check "just what check lacks is installed" \
  grep -Eq 'install( --[a-z-]+)+ dejagnu libz3-dev$' asked

ABSENT='clang cvise libstb-dev' PATH=$scratch/mocks:$PATH \
  "$PHIGUARD_SOURCE/testsuite/deps/install" "$PHIGUARD_GCC" check-long >asked
check "check-long needs more" \
  grep -Eq 'install( --[a-z-]+)+ clang cvise$' asked

deps 'libz3-dev dejagnu' -j4 deps dist
check "a goal gets only the packages that it needs" \
  grep -Eq 'install( --[a-z-]+)+ libz3-dev$' asked
check "under -j, the goal waits for them" \
  test "$(grep -Eo '^(apt-get|tar)' asked | xargs)" = "apt-get apt-get tar"

APT_STATUS=100 check_not "a failed install stops make" deps libz3-dev deps dist

mkdir no-apt
for program in bash dirname fold sed sort xargs echo; do
  ln -s "$(type -P "$program")" no-apt
done
PATH=$scratch/no-apt "$PHIGUARD_SOURCE/testsuite/deps/install" gcc >asked
check "without apt, the packages are listed" grep -q libjansson-dev asked
