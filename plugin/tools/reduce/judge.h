/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Compiles a text, and says whether it has the fault.  */

#ifndef PHIGUARD_JUDGE_H
#define PHIGUARD_JUDGE_H

#include <jansson.h>

#include "tools/common/process.h"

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
  /* What kind_of says of the finding that is wanted, or "" if none is.  */
  char *kind;
  /* Unless this is "", the program must go wrong, and be right with this
     option.  Going wrong is what symptom_of says.  */
  char *cure, *symptom;
  /* Code that follows the text, and is not reduced.  */
  char *driver;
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
  /* The compiler's messages about the last text, and whether it failed.  */
  char *messages;
  bool has_failed;
};

/* What must stay the same about FINDING.  The caller frees it.  */
char *kind_of (const json_t *finding);

/* Write TEXT to NAME in the folder of JUDGE, and return its path.  On failure,
   print an error and stop JUDGE.  */
char *judge_write (struct judge *judge, const char *name, const char *text);

/* Run the words of FIRST, SECOND and THIRD, in FOLDER unless that is null.  */
struct process_result judge_run (struct judge *judge, const char *folder,
				 const char *const *first,
				 const char *const *second,
				 const char *const *third);

/* Build the null-terminated SOURCES, with the options that end them too.
   Return the findings.  */
json_t *judge_files (struct judge *judge, const char *const *sources);

/* Write the units of TEXT to files, and return their paths.  */
char **judge_write_units (struct judge *judge, const char *text);

/* If TEXT has the fault, return its finding, in FUNCTION if that has one; or
   an empty object if none is wanted.  Otherwise return null.  */
json_t *judge_text (struct judge *judge, const char *text,
		    const char *function);

/* Pass JUDGE to another process, which gives it a folder.  judge_save returns
   the path for judge_load.  */
char *judge_save (struct judge *judge);
bool judge_load (struct judge *judge, const char *path);

#endif
