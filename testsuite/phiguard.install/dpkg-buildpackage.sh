#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# dpkg-buildpackage, whose fakeroot uses LD_PRELOAD too.

# shellcheck source=testsuite/phiguard.install/project.bash
. "$(dirname "$0")/project.bash"

require dpkg-buildpackage fakeroot
require_fault
mkdir source
mv debian plain.mk ./*.[ch] source
# The package is unpacked into ./opt.
cat >build-package <<'END'
#!/bin/sh -e
(cd source && dpkg-buildpackage -b -d --no-sign)
dpkg-deb --extract program_1_*.deb .
END
chmod +x build-package

echo "$guard" >phiguard.opt
env DEB_{C,LD}FLAGS_APPEND="@$scratch/phiguard.opt" ./build-package
check_guarded DEB_CFLAGS_APPEND opt/program

check_run opt/program ./build-package
