/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The choice of a plugin, made once for each compiler of a build.  */

#ifndef PHIGUARD_CHOICE_H
#define PHIGUARD_CHOICE_H

#include "tools/launch/compile.h"

/* The plugin for COMPILE, which DRIVER started.  If there is none, return null
   and set *REFUSAL to a message.  The caller frees both.  */
char *choose_plugin (const struct compile *compile, const char *driver,
		     char **refusal);

#endif
