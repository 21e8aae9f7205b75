/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A compiler that the user named, with its plugin and what it can do.  */

#ifndef PHIGUARD_COMPILER_H
#define PHIGUARD_COMPILER_H

#include "tools/common/process.h"
#include "tools/hunt/dialect.h"

struct compiler
{
  /* The driver and the user's options, but for phiguard's.  */
  char **command;
  /* The options that load the plugin.  */
  char **guard;
  /* The first line of its --version, and its target.  */
  char *version, *machine;
  /* It is not given -w.  */
  bool warns;
  /* The object of the runner, or null if its programs cannot be run; and the
     command that runs those.  */
  char *runner;
  char **launcher;
};

/* Set up *COMPILER for COMMAND, with FOLDER for its files.  Its plugin is
   the one that COMMAND loads, or one of PLUGINS, or if IS_FREE one in the
   usual places.  On failure, print an error and return false.  */
bool compiler_open (struct compiler *compiler, char *const *command,
		    const char *const *plugins, bool is_free,
		    const char *passes, const char *folder);

/* The needs of types.h that COMPILER meets, and its abilities of dialect.h. */
unsigned compiler_find_abilities (const struct compiler *compiler,
				  const char *folder);

/* Run COMPILER in DIALECT, which may be null.  Its own options follow the
   dialect's, and then come the lists of MORE, up to a null one.  */
struct process_result compiler_run (const struct compiler *compiler,
				    const struct dialect *dialect,
				    double seconds,
				    const char *const *const *more);

/* Run the PROGRAM that COMPILER built, with its arguments.  */
struct process_result compiler_launch (const struct compiler *compiler,
				       const char *const *program,
				       double seconds);

/* Whether the command with that RESULT had to be ended.  */
static inline bool
ran_out_of_time (struct process_result result)
{
  return result.end == PROCESS_TIMED_OUT || result.end == PROCESS_INTERRUPTED;
}

/* A list of WORDS, for compiler_run.  */
#define LISTS(...) ((const char *const *const[]){ __VA_ARGS__, NULL })

#endif
