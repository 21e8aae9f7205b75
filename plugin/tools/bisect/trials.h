/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The builds of one search, and what became of them.  */

#ifndef PHIGUARD_TRIALS_H
#define PHIGUARD_TRIALS_H

#include <stdbool.h>
#include <stdint.h>
#include <glib.h>
#include <jansson.h>

enum outcome
{
  OUTCOME_GOOD,
  OUTCOME_BAD,
  OUTCOME_CANNOT_TELL,
  /* The search must stop.  */
  OUTCOME_ABORTED
};

enum ending
{
  /* The command is good with the culprits off.  */
  ENDING_SOLVED,
  ENDING_ENOUGH_CULPRITS,
  ENDING_NO_FAILURE,
  ENDING_NOT_THE_CAUSE,
  ENDING_FLAKY,
  ENDING_CANNOT_TELL,
  ENDING_ABORTED
};

/* What watches the program for undefined behaviour.  */
enum checker
{
  NO_CHECKER,
  CHECKER_UBSAN,
  CHECKER_ASAN,
  CHECKER_VALGRIND
};

/* One build and test: the plugin's arguments, and more options for GCC or
   null.  Newlines separate the items of each.  */
struct trial
{
  const char *arguments, *flags;
  /* If this finds something, the records have a "report" with its "text".  */
  enum checker checker;
};

/* The arguments that have all passes and findings listed.  */
#define LIST_ALL "passes=all\ngate=0-0:y"

/* The build as the user has it, with those.  */
extern const struct trial unchanged_build;

/* For progress reports.  BUILDS_LEFT includes this one, and is an estimate, or
   0 while there is none.  */
struct stage
{
  const char *purpose;
  unsigned builds_left;
};

struct target
{
  /* Make build NUMBER, and append to RECORDS what digest.h says.  */
  enum outcome (*run) (void *data, unsigned number, struct trial trial,
		       struct stage stage, json_t *records);
  void *data;
};

struct trials
{
  struct target target;
  /* How often to repeat a build that an answer rests on.  */
  unsigned confirmations;

  /* All the builds so far; and those that went on a cure which explained
     nothing.  */
  unsigned builds, spent_on_cures;
  /* While this is set, there is an ENDING, and nothing is built.  */
  bool has_ended;
  enum ending ending;
  /* For each trial so far, its outcome and records.  */
  json_t *past;
  bool is_unchanged;
};

/* Give the search its ENDING, unless it has one.  */
void trials_end (struct trials *trials, enum ending ending);

/* Build TRIAL.  If that was done before with another outcome, the search ends
   as flaky.  */
enum outcome trials_build (struct trials *trials, struct trial trial,
			   struct stage stage);

/* The same, unless its outcome is known.  */
enum outcome trials_outcome (struct trials *trials, struct trial trial,
			     struct stage stage);

/* The records of the last build of TRIAL, or null.  */
json_t *trials_records (const struct trials *trials, struct trial trial);

/* Repeat TRIAL, to see whether the command is flaky.  BUILDS_AFTER more are
   expected to follow.  */
void trials_confirm (struct trials *trials, struct trial trial,
		     unsigned builds_after);

/* Leave the user's files as an unchanged build does, even after the end.  */
void trials_restore (struct trials *trials);

/* The ids of the units in order, as the GOOD trial compiled them.  There are
   none unless each build has the same ones, and a link compiles nothing.

   Most compiles of a trial that varies only one unit are the same as in
   earlier builds, and are not run again.  */
GArray *trials_units (const struct trials *trials, struct trial good);

/* The unit in which a RECORD of a trial was made.  */
uint64_t record_unit (const json_t *record);

/* The arguments that give OWN to UNIT, BEFORE to the earlier units and AFTER
   to the later ones.  The caller frees them.  */
char *arguments_by_unit (const char *before, uint64_t unit, const char *own,
			 const char *after);

/* COUNT trials, each of which allows more than the one before.  */
struct ladder
{
  unsigned count;
  /* The arguments of trial RUNG, which the caller frees.  */
  char *(*arguments) (const void *data, unsigned rung);
  const void *data;
  /* What there is a rung for, in the plural.  */
  const char *noun;
  unsigned builds_after;
};

/* How many builds it takes to pick one of COUNT.  */
unsigned count_halvings (unsigned count);

/* Where to try to split COUNT things, at least two, in attempt number ATTEMPT:
   after so many of them.  Return 0 once it is time to give up.  */
unsigned split_point (unsigned count, unsigned attempt);

/* The first rung of LADDER that is bad, given that its last is.  */
unsigned trials_first_bad (struct trials *trials, const struct ladder *ladder);

#endif
