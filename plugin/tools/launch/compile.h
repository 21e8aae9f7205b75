/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One run of a compiler proper that the hook has caught.  */

#ifndef PHIGUARD_LAUNCH_COMPILE_H
#define PHIGUARD_LAUNCH_COMPILE_H

#include "tools/common/settings.h"
#include "tools/hook/protocol.h"

struct compile
{
  struct workspace_address workspace;
  struct settings settings;
  const char *program;
  /* As the driver gave it.  */
  char **argv;
  const char *plugin;
};

/* The argv of COMPILE with the plugin, which is given ARGUMENTS and writes to
   LOG too.  */
char **guarded_argv (const struct compile *compile, char *const *arguments,
		     const char *log);

#endif
