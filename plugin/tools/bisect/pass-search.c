/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds the first pass after which the command is bad even if no optional pass
   follows, and then the function on which it must run.  Passes go first
   because a function's code may be inlined anywhere in between.  Before both
   comes the first unit that must be optimised, and only that one is varied.

   That pass may only expose an earlier mistake.  So it stays on, and the same
   is done for the earlier passes that changed the function.  */

#include "tools/bisect/pass-search.h"

#include <inttypes.h>

#include "tools/bisect/selection.h"
#include "tools/common/process.h"
#include "tools/common/records.h"

enum
{
  MAX_LOOKS_BACK = 5,
  /* For a workaround and the repeats.  */
  FINAL_BUILDS = 4
};

struct pass_search
{
  struct trials *trials;
  /* The unit that is varied, or null if all are.  The earlier ones are
     unchanged, and the later ones have no optional pass.  */
  const uint64_t *unit;
  /* More arguments for each trial, each after a newline.  */
  const char *always;
  /* The positions of the passes that run, in order; and of the last one that
     is needed.  */
  GArray *positions;
  unsigned limit;
  /* The ids of the functions that it may be needed on, by rank; and of the one
     that is.  */
  GArray *functions;
  uint64_t function;
  /* The arguments of a bad trial with the fewest passes so far.  */
  char *bad;
  /* The steps of that function that changed it, in order.  Those from EARLIEST
     on have been decided.  */
  GPtrArray *steps;
  unsigned earliest;
  GPtrArray *needed;
};

/* The trial that has ARGUMENTS for the unit that is varied.  */

static struct trial
trial_for (const struct pass_search *search, const char *arguments)
{
  g_autofree char *whole
    = search->unit ? arguments_by_unit (
	unchanged_build.arguments, *search->unit, arguments, NO_OPTIONAL_PASS)
		   : g_strconcat (arguments, search->always, NULL);
  return (struct trial){ .arguments = g_intern_string (whole) };
}

struct ladder_in_unit
{
  const struct pass_search *search;
  const struct ladder *ladder;
};

static char *
enable_in_unit (const void *data, unsigned rung)
{
  const struct ladder_in_unit *self = data;
  g_autofree char *own = self->ladder->arguments (self->ladder->data, rung);
  return g_strdup (trial_for (self->search, own).arguments);
}

/* As trials_first_bad, where LADDER has the arguments for that unit.  */

static unsigned
first_bad (const struct pass_search *search, const struct ladder *ladder)
{
  struct ladder whole = *ladder;
  whole.arguments = enable_in_unit;
  whole.data = &(struct ladder_in_unit){ search, ladder };
  return trials_first_bad (search->trials, &whole);
}

static unsigned
position_of (const json_t *record)
{
  return (unsigned) record_number (record, "position");
}

static int
compare_positions (const void *left, const void *right)
{
  return (int) position_of (*(const json_t *const *) left)
	 - (int) position_of (*(const json_t *const *) right);
}

/* The records of that KIND from TRIAL, by position.  */

static GPtrArray *
list_records (const struct trials *trials, struct trial trial,
	      const char *kind)
{
  GPtrArray *list
    = g_ptr_array_new_with_free_func ((GDestroyNotify) json_decref);
  const json_t *records = trials_records (trials, trial);
  for (size_t i = 0; i < json_array_size (records); i++)
    if (record_has (json_array_get (records, i), "record", kind))
      g_ptr_array_add (list, json_incref (json_array_get (records, i)));
  g_ptr_array_sort (list, compare_positions);
  return list;
}

static bool
has_changed (const json_t *step)
{
  return json_is_true (json_object_get (step, "changed"));
}

enum standing
standing_of (const json_t *step)
{
  if (json_object_get (step, "unproved"))
    return STANDING_UNPROVED;
  /* Of PRE, only the tail merging is checked.  */
  return json_object_get (step, "proved")
	     && !record_has (step, "pass", pg_tail_merging.name)
	   ? STANDING_PROVED
	   : STANDING_UNCHECKED;
}

static enum outcome
outcome_of (struct pass_search *search, const char *arguments,
	    const char *purpose, unsigned builds_left)
{
  return trials_outcome (search->trials, trial_for (search, arguments),
			 (struct stage){ purpose, builds_left });
}

/* Rung 0 has no optional pass, and each other one more.  */

static char *
enable_passes (const void *data, unsigned rung)
{
  const struct pass_search *search = data;
  if (!rung)
    return g_strdup (NO_OPTIONAL_PASS);
  unsigned last = g_array_index (search->positions, unsigned, rung - 1);
  return g_strdup_printf ("gate=%u-%u:n\nwatch=%u-%u:y", last + 1,
			  LAST_POSITION, last, last);
}

static char *
enable_units (const void *units, unsigned rung)
{
  return arguments_by_unit (unchanged_build.arguments, site_at (units, rung),
			    unchanged_build.arguments, NO_OPTIONAL_PASS);
}

/* The command is good with no optional pass.  Set *UNIT to the one to vary,
   and return whether there is such a one.  */

static bool
find_unit (struct trials *trials, unsigned builds_after, uint64_t *unit)
{
  g_autoptr (GArray) units
    = trials_units (trials, (struct trial){ .arguments = NO_OPTIONAL_PASS });
  if (units->len)
    *unit = site_at (
      units, trials_first_bad (
	       trials, &(struct ladder){ units->len, enable_units, units,
					 "units", builds_after }));
  return units->len;
}

/* Find the last pass that is needed, and return its rung.  UNIT is room for
   the unit.  */

static unsigned
find_limit (struct pass_search *search, uint64_t *unit)
{
  g_autoptr (GPtrArray) passes
    = list_records (search->trials, unchanged_build, "pass");
  for (unsigned i = 0; i < passes->len; i++)
    if (!i || compare_positions (&passes->pdata[i - 1], &passes->pdata[i]))
      g_array_append_vals (search->positions,
			   &(unsigned){ position_of (passes->pdata[i]) }, 1);

  /* The number of functions is not known yet.  */
  const unsigned builds_after = 6 + FINAL_BUILDS;
  const struct ladder ladder = { search->positions->len + 1, enable_passes,
				 search, "passes", builds_after };
  unsigned builds_left = count_halvings (ladder.count) + builds_after;
  enum outcome outcome = outcome_of (search, NO_OPTIONAL_PASS,
				     "no optional pass", 1 + builds_left);
  if (outcome == OUTCOME_GOOD && !*search->always
      && find_unit (search->trials, builds_left, unit))
    search->unit = unit;
  unsigned rung = outcome == OUTCOME_BAD ? 0 : first_bad (search, &ladder);
  if (rung)
    search->limit = g_array_index (search->positions, unsigned, rung - 1);
  else
    {
      trials_confirm (search->trials, trial_for (search, NO_OPTIONAL_PASS), 1);
      trials_end (search->trials, outcome == OUTCOME_BAD ? ENDING_NOT_THE_CAUSE
				  : outcome == OUTCOME_GOOD
				    ? ENDING_FLAKY
				    : ENDING_CANNOT_TELL);
    }
  return rung;
}

/* The arguments that run the last pass on just SELECTION.  */

static char *
select_functions (const struct pass_search *search,
		  const struct selection *selection)
{
  g_autofree char *pattern = selection_pattern (selection);
  return g_strdup_printf ("gate=%u-%u:n\ngate=%u-%u:%s", search->limit + 1,
			  LAST_POSITION, search->limit, search->limit,
			  pattern);
}

/* A bound that only the first COUNT functions rank below, and not all.  */

static uint64_t
bound_after (const struct pass_search *search, unsigned count)
{
  return count
	   ? bound_between (site_rank (site_at (search->functions, count - 1)),
			    site_rank (site_at (search->functions, count)))
	   : 0;
}

static char *
enable_functions (const void *data, unsigned rung)
{
  return select_functions (
    data, &(struct selection){ .bound = bound_after (data, rung + 1) });
}

/* Return whether the command is bad if the last pass runs on FUNCTION and on
   those below BOUND.  If so, take that function's steps.  */

static bool
try_function (struct pass_search *search, uint64_t function, uint64_t bound)
{
  g_autoptr (GArray) alone = g_array_append_val (sites_new (), function);
  g_free (search->bad);
  search->bad = select_functions (
    search, &(struct selection){ .bound = bound, .with = alone });
  g_autofree char *arguments
    = g_strdup_printf ("%s\npasses=all\nwatch=0-%u:vx%016" PRIx64, search->bad,
		       search->limit, function);
  if (outcome_of (search, arguments, "one function, with its code",
		  1 + FINAL_BUILDS)
      != OUTCOME_BAD)
    return false;

  search->function = function;
  g_autoptr (GPtrArray) steps
    = list_records (search->trials, trial_for (search, arguments), "step");
  for (unsigned i = 0; i < steps->len; i++)
    if (has_changed (steps->pdata[i])
	|| position_of (steps->pdata[i]) == search->limit)
      g_ptr_array_add (search->steps, json_incref (steps->pdata[i]));
  return search->steps->len > 0;
}

/* Search the functions of STEPS, or just those that CHANGED_ONLY, for the pass
   of RUNG.  Return the arguments of the last good trial, or null if none of
   them is the one.  */

static char *
find_function (struct pass_search *search, unsigned rung,
	       const GPtrArray *steps, bool changed_only)
{
  g_array_set_size (search->functions, 0);
  for (unsigned i = 0; i < steps->len; i++)
    if (!changed_only || has_changed (steps->pdata[i]))
      g_array_append_vals (search->functions,
			   &(uint64_t){ record_site (steps->pdata[i]) }, 1);
  sites_sort (search->functions);
  if (!search->functions->len)
    return NULL;
  unsigned index = first_bad (
    search, &(struct ladder){ search->functions->len, enable_functions, search,
			      "functions", 1 + FINAL_BUILDS });
  if (!try_function (search, site_at (search->functions, index),
		     bound_after (search, index)))
    return NULL;
  return index ? enable_functions (search, index - 1)
	       : enable_passes (search, rung - 1);
}

/* Find the function for the pass of RUNG, and return as find_function does. */

static char *
narrow_to_function (struct pass_search *search, unsigned rung,
		    const char *hint)
{
  g_autofree char *all = enable_passes (search, rung);
  if (outcome_of (search, all, "all optional passes", 6 + FINAL_BUILDS)
      != OUTCOME_BAD)
    return NULL;
  g_autoptr (GPtrArray) steps
    = list_records (search->trials, trial_for (search, all), "step");
  unsigned n_changed = 0;
  const json_t *hinted = NULL;
  for (unsigned i = 0; i < steps->len; i++)
    if (has_changed (steps->pdata[i]))
      {
	n_changed++;
	if (hint && record_has (steps->pdata[i], "function", hint))
	  hinted = steps->pdata[i];
      }

  char *cure = hinted && try_function (search, record_site (hinted), 0)
		 ? enable_passes (search, rung - 1)
		 : find_function (search, rung, steps, true);
  /* Some passes only record something about a function.  */
  if (!cure && n_changed < steps->len)
    {
      trials_confirm (search->trials, trial_for (search, all), FINAL_BUILDS);
      cure = find_function (search, rung, steps, false);
    }
  return cure;
}

/* The bad trial, less the passes FIRST to LAST on the function.  */

static char *
leave_out (const struct pass_search *search, unsigned first, unsigned last)
{
  return g_strdup_printf ("%s\ngate=%u-%u:-x%016" PRIx64, search->bad, first,
			  last, search->function);
}

/* Rung N has only N of the steps that are undecided.  */

static char *
enable_steps (const void *data, unsigned rung)
{
  const struct pass_search *search = data;
  if (rung == search->earliest)
    return g_strdup (search->bad);
  return leave_out (
    search, rung ? position_of (search->steps->pdata[rung - 1]) + 1 : 0,
    position_of (search->steps->pdata[search->earliest]) - 1);
}

/* Find the last undecided step that is needed.  */

static void
look_back (struct pass_search *search)
{
  unsigned rung = first_bad (
    search, &(struct ladder){ search->earliest + 1, enable_steps, search,
			      "earlier passes", FINAL_BUILDS });
  char *bad = enable_steps (search, rung);
  g_free (search->bad);
  search->bad = bad;
  search->earliest = rung ? rung - 1 : 0;
  if (rung
      && !g_ptr_array_find (search->needed, search->steps->pdata[rung - 1],
			    NULL))
    g_ptr_array_add (search->needed, search->steps->pdata[rung - 1]);
}

/* If the last earlier step with an unproved rewrite is needed, note it.  */

static void
try_unproved (struct pass_search *search)
{
  for (unsigned i = search->earliest; i-- > 0;)
    if (standing_of (search->steps->pdata[i]) == STANDING_UNPROVED)
      {
	unsigned position = position_of (search->steps->pdata[i]);
	g_autofree char *arguments = leave_out (search, position, position);
	if (outcome_of (search, arguments, "all but an unproved pass",
			1 + FINAL_BUILDS)
	    == OUTCOME_GOOD)
	  g_ptr_array_add (search->needed, search->steps->pdata[i]);
	return;
      }
}

static bool
is_one_of (const json_t *step, const char *const *passes)
{
  g_autofree char *pass = record_pass (step);
  return g_strv_contains (passes, pass);
}

char *
gates_against (const struct trials *trials, const json_t *step)
{
  GString *gates = g_string_new (NULL);
  g_autofree char *pass = record_pass (step);
  FOR_EACH_ELEMENT (record, trials_records (trials, unchanged_build))
    if (record_has (record, "record", "pass")
	&& is_one_of (record, WORDS (pass)))
      g_string_append_printf (gates, "\ngate=%u-%u:-x%016" PRIx64,
			      position_of (record), position_of (record),
			      record_site (step));
  return g_string_free (gates, FALSE);
}

/* The first undecided step of PASS, or null.  */

static json_t *
first_step_of (const struct pass_search *search, const char *pass)
{
  for (unsigned i = 0; i < search->earliest; i++)
    if (is_one_of (search->steps->pdata[i], WORDS (pass)))
      return search->steps->pdata[i];
  return NULL;
}

/* A pass that makes conditional code unconditional can bring in undefined
   behaviour, which shows only once another draws conclusions from it.  So if
   the LAST step is of the second kind, and needs one of the first, put that
   before it.  */

static void
try_speculation (struct pass_search *search, const json_t *last)
{
  if (!is_one_of (last, WORDS ("ccp", "vrp", "dom", "thread", "threadfull")))
    return;
  for (const char *const *pass = WORDS ("ifcvt", "lim"); *pass; pass++)
    {
      json_t *first = first_step_of (search, *pass);
      g_autofree char *gates
	= first ? gates_against (search->trials, first) : NULL;
      g_autofree char *arguments = g_strconcat (search->bad, gates, NULL);
      if (first
	  && outcome_of (search, arguments, "all but a pass that speculates",
			 1 + FINAL_BUILDS)
	       == OUTCOME_GOOD)
	{
	  g_ptr_array_insert (search->needed, 0, first);
	  return;
	}
    }
}

static bool
should_look_back (const struct pass_search *search)
{
  unsigned n_suspects = 0;
  for (unsigned i = 0; i < search->needed->len; i++)
    n_suspects += standing_of (search->needed->pdata[i]) != STANDING_PROVED;
  return search->earliest && !search->trials->has_ended
	 && (!n_suspects
	     || (n_suspects < MAX_SUSPECT_PASSES
		 && search->trials->builds + FINAL_BUILDS
			+ count_halvings (search->earliest + 1)
		      <= BUILDS_AIMED_AT + search->trials->spent_on_cures));
}

static int
compare_standings (const void *left, const void *right)
{
  return (int) standing_of (*(const json_t *const *) left)
	 - (int) standing_of (*(const json_t *const *) right);
}

static void
gather_needed_steps (struct pass_search *search)
{
  search->earliest = search->steps->len - 1;
  json_t *last = search->steps->pdata[search->earliest];
  g_ptr_array_add (search->needed, last);
  if (standing_of (last) != STANDING_UNPROVED)
    try_unproved (search);
  try_speculation (search, last);
  for (unsigned i = 0; i < MAX_LOOKS_BACK && should_look_back (search); i++)
    look_back (search);
  /* The sort is stable, so later passes stay first.  */
  g_ptr_array_sort (search->needed, compare_standings);
}

json_t *
search_passes (struct trials *trials, const char *hint, const char *always,
	       char **cure)
{
  g_autoptr (GArray) positions = g_array_new (FALSE, FALSE, sizeof (unsigned));
  g_autoptr (GArray) functions = sites_new ();
  g_autoptr (GPtrArray) steps
    = g_ptr_array_new_with_free_func ((GDestroyNotify) json_decref);
  g_autoptr (GPtrArray) needed = g_ptr_array_new ();
  struct pass_search search = { trials,
				NULL,
				always,
				positions,
				.functions = functions,
				.steps = steps,
				.needed = needed };
  uint64_t unit;
  unsigned rung = find_limit (&search, &unit);
  g_autofree char *good
    = trials->has_ended ? NULL : narrow_to_function (&search, rung, hint);
  *cure = good ? g_strdup (trial_for (&search, good).arguments) : NULL;
  if (good)
    gather_needed_steps (&search);
  else
    trials_end (trials, ENDING_FLAKY);
  g_free (search.bad);

  json_t *result = json_array ();
  for (unsigned i = 0; i < needed->len && !trials->has_ended; i++)
    json_array_append (result, needed->pdata[i]);
  return result;
}
