/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Goes from the cheapest explanation to the dearest: a finding, a site, the
   program's own undefined behaviour, and any optional pass.

   A command that fails at random passes each repeat half the time.  There are
   enough that it gets an answer in under one search of a hundred, except that
   a finding, which is evidence by itself, is given no more than six builds. */

#include "tools/bisect/inquiry.h"

#include "tools/bisect/pass-search.h"
#include "tools/bisect/selection.h"
#include "tools/common/records.h"

enum
{
  BUILDS_FOR_FINDING = 6
};

enum blame
blame_of (const json_t *record)
{
  if (record_is_finding (record))
    return BLAME_FINDING;
  return record_verdict (record) == PG_PROVED ? BLAME_PROVED : BLAME_UNKNOWN;
}

/* The most telling rewrite of any of CULPRITS, or null.  */

static const json_t *
worst_rewrite (const GArray *culprits)
{
  const json_t *worst = NULL;
  for (unsigned i = 0; i < culprits->len; i++)
    {
      const struct culprit *culprit
	= &g_array_index (culprits, struct culprit, i);
      for (size_t j = 0; j < json_array_size (culprit->records); j++)
	{
	  const json_t *record = json_array_get (culprit->records, j);
	  if (record_verdict (record) != PG_VERDICTS
	      && sites_contain (culprit->sites, record_site (record))
	      && (!worst || blame_of (record) < blame_of (worst)))
	    worst = record;
	}
    }
  return worst;
}

/* Make COUNT repeats, of the good trial CURE and the unchanged build in turn.
   The last is left to trials_restore.  */

static void
corroborate (struct trials *trials, struct trial cure, unsigned count)
{
  for (; count > 1; count--)
    trials_confirm (trials, count % 2 ? unchanged_build : cure, count - 1);
}

/* Only a gate on all later passes has cured the command of STEP, so one of
   those may make the same mistake.  Return the steps for that, or null.  */

static json_t *
search_again (struct trials *trials, const json_t *step)
{
  g_autofree char *gates = gates_against (trials, step), *cure = NULL;
  if (!*gates
      || trials_outcome (trials, (struct trial){ .arguments = gates + 1 },
			 (struct stage){ "all but that pass", 0 })
	   != OUTCOME_BAD)
    return NULL;
  return search_passes (trials, record_text (step, "function"), gates, &cure);
}

/* Go on from the sites, whose most telling rewrite is WORST.  Return how the
   search ends, unless it has.  */

static enum ending
look_beyond_sites (struct trials *trials, const json_t *worst,
		   struct conclusion *conclusion)
{
  enum ending ending = worst ? trials->ending : ENDING_SOLVED;
  unsigned builds = trials->builds;
  conclusion->leniency = find_leniency (trials, &conclusion->report);
  trials->spent_on_cures = conclusion->leniency ? trials->builds - builds : 0;
  if (conclusion->report)
    {
      g_array_set_size (conclusion->culprits, 0);
      return ENDING_SOLVED;
    }
  if (worst && blame_of (worst) == BLAME_UNKNOWN)
    return ending;

  g_autofree char *cure = NULL;
  conclusion->steps = search_passes (
    trials, worst ? record_text (worst, "function") : NULL, "", &cure);
  if (trials->has_ended && trials->ending == ENDING_NOT_THE_CAUSE && worst)
    {
      trials->has_ended = false;
      return ending;
    }
  conclusion->workaround = find_workaround (trials, conclusion->steps);
  if (cure)
    corroborate (trials, (struct trial){ .arguments = cure }, 3);
  if (conclusion->workaround
      && g_str_has_prefix (conclusion->workaround, GATE_OPTION))
    conclusion->other_steps
      = search_again (trials, json_array_get (conclusion->steps, 0));
  return ending;
}

struct conclusion
inquire (struct trials *trials, const struct search_options *options)
{
  struct search_result sites = search_sites (trials, options);
  g_autofree char *cure = sites.cure;
  struct conclusion conclusion = { sites.culprits, .steps = NULL };
  enum ending ending = trials->ending;
  const json_t *worst = worst_rewrite (sites.culprits);
  if (ending == ENDING_SOLVED || ending == ENDING_ENOUGH_CULPRITS
      || ending == ENDING_NOT_THE_CAUSE)
    {
      trials->has_ended = false;
      bool has_finding = worst && blame_of (worst) == BLAME_FINDING;
      if (!has_finding)
	ending = look_beyond_sites (trials, worst, &conclusion);
      unsigned n_repeats
	= has_finding
	    ? MAX (BUILDS_FOR_FINDING, trials->builds + 2) - trials->builds
	    : 4;
      if (cure && !json_array_size (conclusion.steps) && !conclusion.report)
	corroborate (trials, (struct trial){ .arguments = cure }, n_repeats);
      trials_end (trials, ending);
    }
  trials_restore (trials);
  if (trials->ending == ENDING_FLAKY)
    {
      g_array_set_size (conclusion.culprits, 0);
      json_array_clear (conclusion.steps);
      conclusion.leniency = NULL;
      g_clear_pointer (&conclusion.report, g_free);
    }
  return conclusion;
}

void
conclusion_clear (struct conclusion *conclusion)
{
  g_array_unref (conclusion->culprits);
  json_decref (conclusion->steps);
  json_decref (conclusion->other_steps);
  g_free (conclusion->report);
  g_free (conclusion->workaround);
}
