/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What both the hook and the tools do.  It may use only the C library.  */

#include "tools/hook/protocol.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

bool
find_workspace (struct workspace_address *address)
{
  const char *value = getenv (WORKSPACE_VARIABLE);
  const char *colon = value ? strchr (value, ':') : NULL;
  if (!colon)
    return false;
  snprintf (address->root, sizeof address->root, "%s", colon + 1);
  snprintf (address->log, sizeof address->log, "%.*s", (int) (colon - value),
	    value);

  /* In a sandbox, /proc may be closed to us, or speak of other processes.  */
  char target[PATH_MAX] = "";
  if (readlink (address->log, target, sizeof target - 1) > 0
      && strstr (target, basename (address->root)))
    return true;
  snprintf (address->log, sizeof address->log, "%s/" LOG_NAME, address->root);
  return access (address->log, F_OK) == 0;
}

void
exec_unseen (const char *program, char *const *argv)
{
  syscall (SYS_execve, program, argv, environ);
}
