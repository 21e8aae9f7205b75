/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The search for the sites whose rewrites make a command fail.  */

#ifndef PHIGUARD_BISECT_SEARCH_H
#define PHIGUARD_BISECT_SEARCH_H

#include <stdbool.h>
#include <stdint.h>

#include <glib.h>

enum outcome
{
  OUTCOME_GOOD,
  OUTCOME_BAD,
  OUTCOME_CANNOT_TELL,
  /* The search must stop.  */
  OUTCOME_ABORTED
};

/* One build and test.  */
struct trial
{
  const char *pattern;
  /* For progress reports.  BUILDS_LEFT includes this one, and is an estimate,
     or 0 while there is none.  */
  unsigned number;
  const char *purpose;
  unsigned builds_left;
  /* The target appends the ids of the sites that were rewritten, and of those
     among them that have a finding.  Ids may repeat.  */
  GArray *rewritten;
  GArray *findings;
};

struct target
{
  enum outcome (*run) (void *data, const struct trial *trial);
  void *data;
};

struct search_options
{
  /* How often to repeat a build that an answer rests on.  */
  unsigned confirmations;
  /* Stop after this many culprits, unless it is 0.  */
  unsigned max_culprits;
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

struct search_result
{
  enum ending ending;
  unsigned builds;
  /* A culprit is an array of ids: the command is bad with just those sites
     on, and not if one of them is off too.  No two share a site.  */
  GPtrArray *culprits;
};

/* The caller owns the result's CULPRITS.  */
struct search_result search_culprits (const struct target *target,
				      const struct search_options *options);

#endif
