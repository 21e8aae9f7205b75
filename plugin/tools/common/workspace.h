/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The temporary folder through which a tool loads the plugin into every GCC
   that a command starts.  hook/intercept.c says how.  */

#ifndef PHIGUARD_WORKSPACE_H
#define PHIGUARD_WORKSPACE_H

#include "tools/common/records.h"
#include "tools/common/settings.h"

/* The folders in it.  For each compiler proper, the path of its plugin.  */
#define CHOICES_NAME "choices"
/* For a search: a log for each compile of the last build, and the results of
   all compiles.  */
#define LOGS_NAME "logs"
#define CACHE_NAME "cache"

/* A file that the launcher removes if it fails a compile for a reason of ours.
   That works on a full disk too.  */
#define SOUND_NAME "sound"

struct workspace
{
  char *root;
  /* What goes in LD_PRELOAD.  */
  char *hook;
  /* Its log, which is open for appending and reading.  */
  FILE *log;
};

/* Functions that can fail print an error and return null or false.  */
struct workspace *workspace_create (void);
void workspace_remove (struct workspace *workspace);

/* The path of NAME in it, which the caller frees.  */
char *workspace_path (const struct workspace *workspace, const char *name);

/* See that it has the folder NAME; or nothing of that name.  */
bool workspace_ensure (const struct workspace *workspace, const char *name);
void workspace_drop (const struct workspace *workspace, const char *name);

/* Make the file NAME in it, with TEXT.  */
bool workspace_write (const struct workspace *workspace, const char *name,
		      const char *text);

/* Forget the last build, and have the next one guarded as SETTINGS say.  */
bool workspace_prepare (const struct workspace *workspace,
			const struct settings *settings);

/* Our environment, changed so that a command is guarded.  */
char **workspace_environment (const struct workspace *workspace);

/* Give READER the records in its log.  Beside those of doc/log.md, each
   "refusal" has a "message" about a GCC with no plugin.  */
void workspace_read_log (const struct workspace *workspace,
			 struct log_reader *reader);

/* Print each distinct refusal, with that SEVERITY.  Return whether there was
   any.  */
bool workspace_report_refusals (const struct workspace *workspace,
				const char *severity);

#endif
