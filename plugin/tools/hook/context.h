/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where the hook and the workspace were when this process started.  */

#ifndef PHIGUARD_HOOK_CONTEXT_H
#define PHIGUARD_HOOK_CONTEXT_H

#include <limits.h>

struct context
{
  char hook[PATH_MAX], launcher[PATH_MAX], workspace[PATH_MAX];
};

/* Null unless a tool is running this process.  Only the first call looks.  */
const struct context *current_context (void);

#endif
