#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# `make deb`, and its packages under apt.

# shellcheck source=testsuite/phiguard.install/overlay.bash
. "$(dirname "$0")/overlay.bash"

require dh lintian apt-get
((${#gcc[@]} == 1)) || skip "needs a compiler with no options"
compiler=gcc-$gcc_major
export DEBIAN_FRONTEND=noninteractive

DEB_BUILD_OPTIONS="noopt noautodbgsym parallel=$(nproc)" \
  check "the packages build" make_in "$PWD/build" deb
check "lintian finds no error" lintian --fail-on error build/deb/*.changes
check "the plugin is tied to this very GCC" grep -F \
  "$compiler (= $(dpkg-query -Wf '${Version}' "$compiler"))" \
  <(dpkg-deb --field build/deb/phiguard-"$compiler"_*.deb Depends)

check "apt installs them" \
  apt-get install --yes --no-install-recommends "$PWD"/build/deb/*.deb

cp "$PHIGUARD_SOURCE/testsuite/phiguard.real-bugs/cselim-padding.c" /usr/local/bug.c
check "phiguard-run guards a build" without_checkout sh -c \
  'phiguard-run --log=log -- make CFLAGS=-O2 bug && ./bug'
check "phiguard-summary reads its log" without_checkout sh -c \
  'phiguard-summary log | grep "^Covered: 1 unit"'
check "-fplugin=phiguard guards a compile" without_checkout guards -fplugin=phiguard
# shellcheck disable=SC2016
check "phiguard-git-step has a source that make accepts" without_checkout sh -c \
  'eval "$(grep ^source_tree= /usr/bin/phiguard-git-step)" &&
   make -n -C "$source_tree" BUILD=/usr/local/b /usr/local/b/phiguard.so >/dev/null'

check "apt removes them" apt-get purge --yes phiguard "phiguard-$compiler"
check "and no file is left" test -z "$(find usr/upper -name '*phiguard*')"
