/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The temporary folder through which a tool loads the plugin into every GCC
   that a command starts.  hook/intercept.c says how.  */

#ifndef PHIGUARD_WORKSPACE_H
#define PHIGUARD_WORKSPACE_H

#include <stdbool.h>

#include "tools/common/settings.h"

struct workspace
{
  char *root;
  /* What goes in LD_PRELOAD; null in a workspace from workspace_at.  */
  char *hook;
  char *settings;
  /* The folder with one log for each compile of the last build.  */
  char *logs;
  /* Folders with a file for each compiler proper that the last build ran,
     which holds the path of its plugin, or why it has none.  */
  char *choices, *refusals;
  /* A folder for the tool's own use.  */
  char *tmp;
};

/* Functions that can fail print an error and return null or false.  */
struct workspace *workspace_create (void);
void workspace_remove (struct workspace *workspace);

/* The workspace that another process made at ROOT.  */
struct workspace *workspace_at (const char *root);

/* Forget the last build, and have the next one guarded as SETTINGS say.  */
bool workspace_prepare (const struct workspace *workspace,
			const struct settings *settings);

/* Our environment, changed so that a command is guarded.  */
char **workspace_environment (const struct workspace *workspace);

/* Print a message of SEVERITY for each compiler that the last build ran
   without the plugin, or could not run for want of one.  Return whether there
   was any.  */
bool workspace_report_unguarded (const struct workspace *workspace,
				 const char *severity);

#endif
