/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The choice of a plugin, made once for each compiler of a build.  */

#ifndef PHIGUARD_CHOICE_H
#define PHIGUARD_CHOICE_H

#include "tools/common/workspace.h"

/* The plugin for the compiler proper PROGRAM, which DRIVER ran.  If there is
   none, return null and set *REFUSAL to a message.  The caller frees both.  */
char *choose_plugin (const struct workspace *workspace,
		     const struct settings *settings, const char *driver,
		     const char *program, char **refusal);

#endif
