/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where the hook and the workspace were when this process started.  */

#include "tools/hook/context.h"

#include <dlfcn.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "tools/hook/protocol.h"

static struct context context;

static bool
find_context (void)
{
  /* A daemon that the command started may outlive the workspace.  */
  const char *workspace = getenv (WORKSPACE_VARIABLE);
  Dl_info self;
  if (!workspace || access (workspace, F_OK) != 0 || !dladdr (&context, &self))
    return false;

  const char *path = self.dli_fname;
  int folder_length = (int) (basename (path) - path);
  snprintf (context.hook, PATH_MAX, "%.*s" HOOK_NAME, folder_length, path);
  snprintf (context.launcher, PATH_MAX, "%.*s" LAUNCHER_NAME, folder_length,
	    path);
  snprintf (context.workspace, PATH_MAX, "%s", workspace);
  return true;
}

const struct context *
current_context (void)
{
  static bool has_looked, was_found;
  if (!has_looked)
    was_found = find_context ();
  has_looked = true;
  return was_found ? &context : NULL;
}
