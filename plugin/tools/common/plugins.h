/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finding the plugin that fits a compiler.  */

#ifndef PHIGUARD_PLUGINS_H
#define PHIGUARD_PLUGINS_H

#include <glib.h>

/* The places where the plugin for the GCC DRIVER may be installed, for a tool
   in the folder BIN.  If the driver fails, append why to COMPLAINTS.  */
char **plugins_usual_places (const char *driver, const char *bin,
			     GString *complaints);

/* A copy of the first of PLACES that holds a plugin which PROGRAM, such as
   cc1, can load; or null.  Append to COMPLAINTS why not the others.  */
char *plugins_choose (const char *program, char *const *places,
		      GString *complaints);

/* The plugin for the C compiler of DRIVER, or null: PLUGIN if that is not
   null, and otherwise one in the usual places.  */
char *plugins_find (const char *driver, const char *plugin, const char *bin,
		    GString *complaints);

#endif
