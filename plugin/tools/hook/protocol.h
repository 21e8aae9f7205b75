/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the hook and the tools agree on.  */

#ifndef PHIGUARD_PROTOCOL_H
#define PHIGUARD_PROTOCOL_H

#include <limits.h>
#include <stdbool.h>

/* The variable that says where the workspace is, as "/proc/PID/fd/N:ROOT".
   The first part is the tool's descriptor for the log in the folder ROOT, so
   the log can be reached even if a build empties TMPDIR.  Where the variable
   is empty, the hook does nothing.  */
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

/* A compiler cache cannot tell a guarded compile from a plain one.  These
   entries of the environment keep it from serving one, unless the variable
   CACHE_OVERRIDE is set.  */
#define CACHE_SETTINGS                                                        \
  "CCACHE_DISABLE=1", "SCCACHE_NO_CACHE=1", "SCCACHE_RECACHE=1"
#define CACHE_OVERRIDE "CCACHE_NODISABLE"

/* In the workspace: a line of settings, and then records.  */
#define LOG_NAME "log"

/* These are there only while a search looks for undefined behaviour: more
   options for each link; a link to Valgrind, which runs the programs that are
   newer than it; and the folder for what they find.  */
#define LINK_OPTIONS_NAME "link-options"
#define VALGRIND_NAME "valgrind"
#define REPORTS_NAME "reports"

struct workspace_address
{
  char root[PATH_MAX], log[PATH_MAX + sizeof LOG_NAME];
};

/* Fill in ADDRESS from the environment.  Return false if no tool is running
   this process, as when a daemon has outlived it.  */
bool find_workspace (struct workspace_address *address);

/* Become PROGRAM, unseen by any preloaded library.  Those of other tools, such
   as Bear, may not be ready yet, and would start it as a child.  */
void exec_unseen (const char *program, char *const *argv);

#endif
