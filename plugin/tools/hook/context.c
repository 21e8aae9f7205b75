/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where the hook and the workspace were when this process started.  */

#include "tools/hook/context.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static struct context context;

static bool
find_context (void)
{
  Dl_info self;
  if (!find_workspace (&context.workspace) || !dladdr (&context, &self))
    return false;

  const char *path = self.dli_fname;
  int folder_length = (int) (basename (path) - path);
  snprintf (context.hook, PATH_MAX, "%.*s" HOOK_NAME, folder_length, path);
  snprintf (context.launcher, PATH_MAX, "%.*s" LAUNCHER_NAME, folder_length,
	    path);
  snprintf (context.variable, sizeof context.variable,
	    WORKSPACE_VARIABLE "=%s", getenv (WORKSPACE_VARIABLE));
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
