#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# A plain `make install`.  It runs in a mount namespace where /usr is an overlay
# on a scratch file system, so that the real one does not change.

# shellcheck source=testsuite/phiguard.install/make.bash
. "$(dirname "$0")/make.bash"

if [[ ${1-} != --in-namespace ]]; then
  require man
  [[ $("${gcc[@]}" -print-file-name=plugin) -ef \
    $(/usr/bin/gcc -print-file-name=plugin) ]] || skip "needs the system compiler"
  unshare --mount true || skip "needs the right to mount"
  exec unshare --mount bash "$0" --in-namespace
fi

mkdir layers
cd layers
mount -t tmpfs tmpfs .
cd "$PWD"
mkdir upper work
mount -t overlay -o lowerdir=/usr,upperdir=upper,workdir=work overlay /usr ||
  skip "needs overlay mounts"

# without_checkout COMMAND... runs in /usr/local, with the source and the build
# hidden under empty file systems, and reports success through its status.
without_checkout() (
  local status=0
  cd /usr/local
  mount -t tmpfs tmpfs "$PHIGUARD_BUILD"
  mount -t tmpfs tmpfs "$PHIGUARD_SOURCE"
  "$@" || status=$?
  umount "$PHIGUARD_SOURCE" && umount "$PHIGUARD_BUILD" && exit "$status"
)

unset LD_LIBRARY_PATH MANPATH
PATH=/usr/local/bin:/usr/bin:/bin

make_built install
for flag in -fplugin=phiguard -fplugin=phiguard.so; do
  check "$flag guards a compile" without_checkout guards "$flag"
done
for tool in "${tools[@]}"; do
  check "$tool is in PATH" without_checkout "$tool" --version
  check "man finds $tool" without_checkout man -w "$tool"
done

make_built uninstall
for flag in -fplugin=phiguard -fplugin=phiguard.so; do
  check_not "$flag is gone after uninstall" without_checkout guards "$flag"
done
