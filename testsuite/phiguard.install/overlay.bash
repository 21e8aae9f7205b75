# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# make.bash, for a script that installs for real.  The script runs in a mount
# namespace where the system's folders are overlays on a scratch file system, so
# that the real ones do not change.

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
for folder in usr etc var; do
  mkdir -p $folder/{upper,work}
  mount -t overlay overlay /$folder \
    -o lowerdir=/$folder,upperdir=$folder/upper,workdir=$folder/work ||
    skip "needs overlay mounts"
done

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
