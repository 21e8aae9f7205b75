/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the hook and the tools agree on.  */

#ifndef PHIGUARD_PROTOCOL_H
#define PHIGUARD_PROTOCOL_H

/* The variable that holds the workspace's path.  Where it is empty, the hook
   does nothing.  */
#define WORKSPACE_VARIABLE "PHIGUARD_WORKSPACE"

/* The hook, as LD_PRELOAD names it.  A loader complains of a library that it
   cannot use, so where 32-bit programs run too, it is left to pick one.  */
#ifdef __x86_64__
#define HOOK_NAME "phiguard-hook-$PLATFORM.so"
#else
#define HOOK_NAME "phiguard-hook.so"
#endif

/* Beside the hook, the program that takes the place of GCC's compiler proper.
   Its arguments are that compiler's path and all of its argv.  */
#define LAUNCHER_NAME "phiguard-launch"

/* In the workspace, a line with the compiler's name for each compile that is
   not GCC's.  */
#define OTHER_COMPILES_NAME "other-compiles"

#endif
