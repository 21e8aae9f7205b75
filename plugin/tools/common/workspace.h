/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The temporary folder, and the stand-ins there that load the plugin into the
   compilers that a command runs.  */

#ifndef PHIGUARD_WORKSPACE_H
#define PHIGUARD_WORKSPACE_H

#include <stdbool.h>

#include <glib.h>

struct workspace
{
  char *root;
  /* The folder of the stand-ins.  */
  char *bin;
  /* The folder with one log for each compile of the last build.  */
  char *logs;
  /* The command's TMPDIR.  */
  char *tmp;
  /* The file with the output of the last build.  */
  char *output;
  /* Of struct compiler *.  */
  const GPtrArray *compilers;
};

/* Functions that can fail print an error and return null or false.  */
struct workspace *workspace_create (const GPtrArray *compilers);
void workspace_remove (struct workspace *workspace);

/* Empty the logs, and have the stand-ins enable the sites of PATTERN.  */
bool workspace_prepare (const struct workspace *workspace,
			const char *pattern);

/* The path of the stand-in for PROGRAM, or null if that is not the path of a
   guarded compiler.  The caller frees it.  */
char *workspace_stand_in (const struct workspace *workspace,
			  const char *program);

/* Our environment, changed so that a command finds the stand-ins.  With
   SET_COMPILER, CC and CXX name them even if they were unset.  */
char **workspace_environment (const struct workspace *workspace,
			      bool set_compiler);

#endif
