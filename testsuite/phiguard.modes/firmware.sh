# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
# An image is linked as firmware is: for size, with LTO and with no library.
# Nothing is run, so this also holds for a bare-metal target.

# shellcheck source=testsuite/phiguard.modes/modes.bash
. "$(dirname "$0")/modes.bash"

echo 'void abort (void) { for (;;); }' >abort.c
image=(-Os -flto -ffreestanding -nostdlib -static '-Wl,--entry=main,--build-id=none'
  -s "$sample" abort.c)

capture "${gcc[@]}" "${image[@]}" -o plain.elf
((status == 0)) || skip "needs LTO"

capture guarded "${image[@]}" -o guarded.elf
check "the build is silent" is_silent
check "the link is guarded" log_has log.jsonl '.lto == "partition"'
check "the image is plain GCC's" cmp plain.elf guarded.elf

choose_sabotage permute-edges-only instance=2
"${gcc[@]}" "${sabotage[@]}" "${image[@]}" -o wrong.elf
check_not "a wrong rewrite in the link changes the image" cmp plain.elf wrong.elf
capture guarded "${sabotage[@]}" "${image[@]}" -o repaired.elf
check "it is vetoed" vetoed_diamond
check "and the image is plain GCC's again" cmp plain.elf repaired.elf
