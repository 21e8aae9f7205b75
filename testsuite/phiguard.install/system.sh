#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# A plain `make install`.

# shellcheck source=testsuite/phiguard.install/overlay.bash
. "$(dirname "$0")/overlay.bash"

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
