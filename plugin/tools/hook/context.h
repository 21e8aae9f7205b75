/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where the hook and the workspace were when this process started.  */

#ifndef PHIGUARD_HOOK_CONTEXT_H
#define PHIGUARD_HOOK_CONTEXT_H

#include "tools/hook/protocol.h"

struct context
{
  char hook[PATH_MAX], launcher[PATH_MAX];
  /* WORKSPACE_VARIABLE, as an entry of the environment.  */
  char variable[2 * PATH_MAX];
  struct workspace_address workspace;
};

/* Null unless a tool is running this process.  Only the first call looks.  */
const struct context *current_context (void);

#endif
