/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Compiles a text, and says what findings it has.  */

#ifndef PHIGUARD_JUDGE_H
#define PHIGUARD_JUDGE_H

#include <stdbool.h>
#include <glib.h>
#include <jansson.h>

/* In the text of a link, the line between two units.  */
#define UNIT_SEPARATOR "#pragma phiguard unit"

enum
{
  /* A test case has so many lines before its code, and so has each trial.  */
  HEADER_LINES = 4
};

struct judge
{
  /* The compiler and its options, which end with the language.  */
  char **command;
  /* What comes after the sources, if they are linked; else null.  */
  char **link;
  /* What kind_of says of the finding that is wanted.  */
  char *kind;
  /* For files of its own.  */
  char *folder;
  /* In seconds, or 0 for none.  */
  double timeout;
  /* A compile goes on after an error.  */
  bool wants_errors;
  /* A compile was interrupted, or could not be started.  */
  bool is_stopped;
  /* That was because a file could not be written.  */
  bool cannot_write;
};

/* What must stay the same about FINDING.  The caller frees it.  */
char *kind_of (const json_t *finding);

/* Write TEXT to NAME in the folder of JUDGE, and return its path.  On failure,
   print an error and stop JUDGE.  */
char *judge_write (struct judge *judge, const char *name, const char *text);

/* The findings in the null-terminated SOURCES, compiled with the options that
   end SOURCES too.  The compiler's messages go to OUTPUT_FD.  */
json_t *judge_files (struct judge *judge, char *const *sources, int output_fd);

/* A finding in TEXT of the wanted kind, in FUNCTION if that has one; or null.
 */
json_t *judge_text (struct judge *judge, const char *text,
		    const char *function);

/* The compiler's messages about the last text.  The caller frees them.  */
char *judge_messages (const struct judge *judge);

/* Pass JUDGE to another process, which gives it a folder.  judge_save returns
   the path for judge_load.  */
char *judge_save (struct judge *judge);
bool judge_load (struct judge *judge, const char *path);

#endif
