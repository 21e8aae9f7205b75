/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Remembers each build of a search.  Any sequence of answers leads a bisection
   somewhere, so only a repeated trial can show that the command is flaky.  */

#include "tools/bisect/trials.h"

#include <inttypes.h>
#include <string.h>

#include "tools/common/records.h"
#include "tools/common/settings.h"

const struct trial unchanged_build = { .arguments = "bisect=qy\n" LIST_ALL };

static char *
key_of (struct trial trial)
{
  return g_strconcat (trial.arguments, "\n\n", trial.flags, NULL);
}

static json_t *
recall (const struct trials *trials, struct trial trial, const char *member)
{
  g_autofree char *key = key_of (trial);
  return json_object_get (json_object_get (trials->past, key), member);
}

json_t *
trials_records (const struct trials *trials, struct trial trial)
{
  return recall (trials, trial, "records");
}

void
trials_end (struct trials *trials, enum ending ending)
{
  if (!trials->has_ended)
    trials->ending = ending;
  trials->has_ended = true;
}

enum outcome
trials_build (struct trials *trials, struct trial trial, struct stage stage)
{
  if (trials->has_ended)
    return OUTCOME_ABORTED;
  json_t *records = json_array ();
  enum outcome outcome = trials->target.run (
    trials->target.data, ++trials->builds, trial, stage, records);
  trials->is_unchanged
    = !trial.flags && !strcmp (trial.arguments, unchanged_build.arguments);

  const json_t *earlier = recall (trials, trial, "outcome");
  if (outcome == OUTCOME_ABORTED)
    trials_end (trials, ENDING_ABORTED);
  else if (earlier && json_integer_value (earlier) != outcome)
    trials_end (trials, ENDING_FLAKY);
  g_autofree char *key = key_of (trial);
  json_object_set_new (
    trials->past, key,
    json_pack ("{si so}", "outcome", (int) outcome, "records", records));
  return trials->has_ended ? OUTCOME_ABORTED : outcome;
}

enum outcome
trials_outcome (struct trials *trials, struct trial trial, struct stage stage)
{
  const json_t *earlier = recall (trials, trial, "outcome");
  return earlier && !trials->has_ended
	   ? (enum outcome) json_integer_value (earlier)
	   : trials_build (trials, trial, stage);
}

void
trials_confirm (struct trials *trials, struct trial trial,
		unsigned builds_after)
{
  for (unsigned left = trials->confirmations; left > 0; left--)
    trials_build (trials, trial,
		  (struct stage){ "a repeat, to check for flakiness",
				  left + builds_after });
}

void
trials_restore (struct trials *trials)
{
  if (trials->is_unchanged || !trials->confirmations
      || trials->ending == ENDING_ABORTED)
    return;
  enum ending ending = trials->ending;
  trials->has_ended = false;
  trials_build (trials, unchanged_build,
		(struct stage){ "the unchanged build again", 1 });
  trials_end (trials, ending);
}

uint64_t
record_unit (const json_t *record)
{
  return g_ascii_strtoull (record_text (record, "unit"), NULL, 16);
}

static int
compare_units (const void *left, const void *right)
{
  uint64_t first = *(const uint64_t *) left,
	   second = *(const uint64_t *) right;
  return (first > second) - (first < second);
}

GArray *
trials_units (const struct trials *trials, struct trial good)
{
  GArray *units = g_array_new (FALSE, FALSE, sizeof (uint64_t));
  bool can_split = true;
  FOR_EACH_ELEMENT (record, trials_records (trials, good))
    if (record_has (record, "record", "compile"))
      {
	g_array_append_vals (units, &(uint64_t){ record_unit (record) }, 1);
	can_split &= json_object_get (record, "unit") != NULL;
      }
  g_array_sort (units, compare_units);
  FOR_EACH_ELEMENT (record, trials_records (trials, unchanged_build))
    can_split
      &= !record_has (record, "record", "compile")
	 || g_array_binary_search (units, &(uint64_t){ record_unit (record) },
				   compare_units, NULL);
  return g_array_set_size (units,
			   can_split && units->len > 1 ? units->len : 0);
}

char *
arguments_by_unit (const char *before, uint64_t unit, const char *own,
		   const char *after)
{
  return g_strdup_printf ("%s\n" FROM_UNIT "%" PRIx64 "\n%s\n" FROM_UNIT
			  "%" PRIx64 "\n%s",
			  before, unit, own, unit + 1, after);
}

unsigned
count_halvings (unsigned count)
{
  return count > 1 ? g_bit_storage (count - 1) : 0;
}

unsigned
split_point (unsigned count, unsigned attempt)
{
  /* If the command cannot tell at the middle, try each other eighth.  */
  static const unsigned eighths[] = { 4, 3, 5, 2, 6, 1, 7 };
  return attempt < G_N_ELEMENTS (eighths)
	   ? MAX (1, count * eighths[attempt] / 8)
	   : 0;
}

unsigned
trials_first_bad (struct trials *trials, const struct ladder *ladder)
{
  unsigned first = 0, last = ladder->count - 1;
  for (unsigned attempt = 0; first < last && !trials->has_ended;)
    {
      unsigned count = last - first + 1, lower = split_point (count, attempt);
      if (!lower)
	{
	  trials_end (trials, ENDING_CANNOT_TELL);
	  break;
	}
      g_autofree char *arguments
	= ladder->arguments (ladder->data, first + lower - 1);
      g_autofree char *purpose
	= g_strdup_printf ("%u of %u %s", lower, count, ladder->noun);
      enum outcome outcome
	= trials_outcome (trials, (struct trial){ .arguments = arguments },
			  (struct stage){ purpose, count_halvings (count)
						     + ladder->builds_after });
      attempt = outcome == OUTCOME_CANNOT_TELL ? attempt + 1 : 0;
      if (outcome == OUTCOME_BAD)
	last = first + lower - 1;
      else if (outcome == OUTCOME_GOOD)
	first += lower;
    }
  return last;
}
