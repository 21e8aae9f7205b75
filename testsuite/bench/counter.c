/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A plugin for QEMU that prints how many instructions its program ran.  QEMU
   gets through a compile in a third of the time that cachegrind takes.  */

#include <inttypes.h>
#include <stdio.h>

/* Debian does not install the header of this interface.  */
struct qemu_plugin_tb;
size_t qemu_plugin_tb_n_insns (const struct qemu_plugin_tb *block);
void qemu_plugin_register_vcpu_tb_exec_inline (struct qemu_plugin_tb *block,
					       int operation, void *target,
					       uint64_t operand);
void qemu_plugin_register_vcpu_tb_trans_cb (
  uint64_t id, void (*callback) (uint64_t, struct qemu_plugin_tb *));
void qemu_plugin_register_atexit_cb (uint64_t id,
				     void (*callback) (uint64_t, void *),
				     void *data);
int qemu_plugin_install (uint64_t id, const void *info, int argc, char **argv);

enum
{
  QEMU_PLUGIN_INLINE_ADD_U64
};

int qemu_plugin_version = 1;

static uint64_t count;

static void
instrument (uint64_t id, struct qemu_plugin_tb *block)
{
  (void) id;
  qemu_plugin_register_vcpu_tb_exec_inline (
    block, QEMU_PLUGIN_INLINE_ADD_U64, &count, qemu_plugin_tb_n_insns (block));
}

static void
print_count (uint64_t id, void *data)
{
  (void) id;
  (void) data;
  fprintf (stderr, "instructions: %" PRIu64 "\n", count);
}

int
qemu_plugin_install (uint64_t id, const void *info, int argc, char **argv)
{
  (void) info;
  (void) argc;
  (void) argv;
  qemu_plugin_register_vcpu_tb_trans_cb (id, instrument);
  qemu_plugin_register_atexit_cb (id, print_count, NULL);
  return 0;
}
