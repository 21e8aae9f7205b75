/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The user's command, as the target of a search.  */

#ifndef PHIGUARD_BISECT_COMMAND_H
#define PHIGUARD_BISECT_COMMAND_H

#include <stdbool.h>

#include <glib.h>
#include <jansson.h>

#include "tools/bisect/journal.h"
#include "tools/bisect/trials.h"
#include "tools/common/workspace.h"

/* In the workspace, the command's TMPDIR.  */
#define TMP_NAME "tmp"

struct command
{
  char **argv;
  char **environment;
  const struct workspace *workspace;
  /* The plugin to try first, or null.  */
  const char *plugin;
  /* The passes to search, as the plugin's option lists them; or null.  */
  const char *pass_list;
  /* In seconds, or 0 for none.  */
  double timeout;
  /* Show the command's output.  */
  bool verbose;

  struct journal *journal;

  /* The end of the last build's output, or null.  */
  char *output;
  /* The digest of the first build.  */
  json_t *first;
  /* The fewest compiles in a build that was bad.  */
  long long fewest_compiles;
  /* Some build ran a compiler without the plugin.  */
  bool has_unguarded_compiler;
  /* The search was cut short by what may not happen again.  */
  bool can_resume;
};

/* The "run" of a struct target whose data is a struct command.  */
enum outcome command_run (void *data, unsigned number, struct trial trial,
			  struct stage stage, json_t *records);

/* Print the end of the last build's output, unless it was shown.  */
void command_show_output (const struct command *command);

#endif
