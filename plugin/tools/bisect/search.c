/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The search for the sites whose rewrites make a command fail.

   Sites with findings go first, and all others stay on meanwhile.  If that
   explains nothing, enable the sites in order of rank, and bisect for the one
   that turns the command bad.  That site is necessary.  If it is not
   sufficient, keep it on and bisect the sites below it for the next member of
   the set.  So a set of K among N sites costs about K * (log2 (N) + 1) builds.
   Then switch the set off, and start again if the command is still bad.
   Before each bisection of sites comes one of units, so that the sites can be
   switched in just one.

   Which sites are rewritten depends on which are on, and a build that fails
   stops early.  A trial therefore enables a range of ranks, not a list of
   known sites, and every trial adds to the sites that we know.  */

#include "tools/bisect/search.h"

#include "tools/bisect/selection.h"
#include "tools/common/records.h"

enum
{
  /* Findings are disabled by name, and a pattern must fit in one argument.  */
  MAX_SUSPECTS = 1024
};

struct search
{
  struct trials *trials;
  const struct search_options *options;
  struct search_result result;
  /* The unit whose sites are being switched, or null if they are in all.  */
  const uint64_t *unit;
  /* The sites seen rewritten there, and all seen with a finding, by rank.  */
  GArray *known;
  GArray *findings;
  /* The members of the culprits so far, which stay off.  */
  GArray *excluded;
  /* Some site that is off may belong to any pass.  */
  bool is_wide;
};

/* The ranks FIRST to LAST.  */
struct range
{
  uint64_t first;
  uint64_t last;
};

static const struct range all_ranks = { 0, UINT64_MAX };

static void
end_search (struct search *search, enum ending ending)
{
  trials_end (search->trials, ending);
}

/* Those of SITES in RANGE that are not yet part of a culprit.  */

static GArray *
candidates_among (const struct search *search, const GArray *sites,
		  struct range range)
{
  GArray *candidates = sites_new ();
  for (unsigned i = 0; i < sites->len; i++)
    {
      uint64_t site = site_at (sites, i);
      uint64_t rank = site_rank (site);
      if (rank >= range.first && rank <= range.last
	  && !sites_contain (search->excluded, site))
	g_array_append_val (candidates, site);
    }
  return candidates;
}

static char *
arguments_in_unit (const struct search *search,
		   const struct selection *selection)
{
  g_autofree char *pattern = selection_pattern (selection);
  bool is_wide
    = selection->all && (search->is_wide || g_str_equal (pattern, "qy"));
  return g_strconcat ("bisect=", pattern, is_wide ? "\n" LIST_ALL : NULL,
		      NULL);
}

/* The arguments that enable SELECTION.  */

static char *
arguments_for (const struct search *search, const struct selection *selection)
{
  g_autofree char *own = arguments_in_unit (search, selection);
  if (!selection->unit)
    return g_steal_pointer (&own);
  g_autofree char *before = arguments_in_unit (
    search, &(struct selection){ .all = true, .without = selection->without });
  g_autofree char *after = arguments_in_unit (
    search, &(struct selection){ .with = selection->with });
  return arguments_by_unit (before, *selection->unit, own, after);
}

static void
learn_sites (struct search *search, const json_t *records)
{
  FOR_EACH_ELEMENT (record, records)
    {
      uint64_t site = record_site (record);
      if (record_verdict (record) == PG_VERDICTS)
	continue;
      if (record_is_by (record, search->options->passes)
	  && (!search->unit || record_unit (record) == *search->unit))
	g_array_append_val (search->known, site);
      if (record_is_finding (record))
	g_array_append_val (search->findings, site);
    }
  sites_sort (search->known);
  sites_sort (search->findings);
}

static void
turn_to_unit (struct search *search, const uint64_t *unit)
{
  json_t *past = search->trials->past;
  search->unit = unit;
  g_array_set_size (search->known, 0);
  FOR_EACH_KEY (trial, past)
    learn_sites (search,
		 json_object_get (json_object_get (past, trial), "records"));
}

/* Build with SELECTION on, unless its outcome is known.  */

static enum outcome
outcome_of (struct search *search, const struct selection *selection,
	    const char *purpose, unsigned builds_left)
{
  g_autofree char *arguments = arguments_for (search, selection);
  enum outcome outcome
    = trials_outcome (search->trials, (struct trial){ .arguments = arguments },
		      (struct stage){ purpose, builds_left });
  learn_sites (
    search,
    trials_records (search->trials, (struct trial){ .arguments = arguments }));
  return outcome;
}

static void
confirm (struct search *search, const struct selection *selection,
	 unsigned builds_after)
{
  g_autofree char *arguments = arguments_for (search, selection);
  trials_confirm (search->trials, (struct trial){ .arguments = arguments },
		  builds_after);
}

static json_t *
records_of (const struct search *search, const struct selection *selection)
{
  g_autofree char *arguments = arguments_for (search, selection);
  return json_incref (
    trials_records (search->trials, (struct trial){ .arguments = arguments }));
}

/* How many builds it takes to pick one of COUNT sites, try it alone, confirm
   that, and try the rest.  */

static unsigned
builds_for (const struct search *search, unsigned count)
{
  return count_halvings (count) + 2 + search->trials->confirmations;
}

struct suspects
{
  const struct search *search;
  GArray *sites;
};

/* The sites that are off while only the first COUNT of SUSPECTS are on.  */

static GArray *
all_after (const struct suspects *suspects, unsigned count)
{
  GArray *off = g_array_copy (suspects->search->excluded);
  return g_array_append_vals (
    off, &g_array_index (suspects->sites, uint64_t, count),
    suspects->sites->len - count);
}

static char *
enable_suspects (const void *data, unsigned rung)
{
  const struct suspects *suspects = data;
  g_autoptr (GArray) off = all_after (suspects, rung + 1);
  return arguments_for (suspects->search,
			&(struct selection){ .all = true, .without = off });
}

/* The sites with findings, if the command is good without them; else null.  A
   build that gets further may bring more to light.  */

static GArray *
find_suspects (struct search *search)
{
  for (unsigned n_tried = 0;;)
    {
      g_autoptr (GArray) sites
	= candidates_among (search, search->findings, all_ranks);
      g_array_set_size (sites, MIN (sites->len, MAX_SUSPECTS));
      if (sites->len == n_tried)
	return NULL;
      n_tried = sites->len;
      g_autoptr (GArray) off
	= all_after (&(struct suspects){ search, sites }, 0);
      if (outcome_of (
	    search, &(struct selection){ .all = true, .without = off },
	    "all but the sites with findings", count_halvings (n_tried) + 5)
	  == OUTCOME_GOOD)
	return g_steal_pointer (&sites);
    }
}

/* The culprit among the findings, which has no sites if there is none.  */

static struct culprit
blame_finding (struct search *search)
{
  bool was_wide = search->is_wide;
  search->is_wide = true;
  g_autoptr (GArray) sites = find_suspects (search);
  if (!sites)
    {
      search->is_wide = was_wide;
      return (struct culprit){ NULL, NULL };
    }
  const struct suspects suspects = { search, sites };
  unsigned index = trials_first_bad (
    search->trials, &(struct ladder){ sites->len, enable_suspects, &suspects,
				      "sites with findings", 3 });
  g_autoptr (GArray) off = all_after (&suspects, index + 1);
  const struct selection bad = { .all = true, .without = off };
  outcome_of (search, &bad, "all but the culprits", 3);
  return (struct culprit){ g_array_append_vals (
			     sites_new (),
			     &g_array_index (sites, uint64_t, index), 1),
			   records_of (search, &bad) };
}

/* Shrink *RANGE, whose sites are the two or more CANDIDATES.  *BAD is bad, and
   enables the ranks up to the end of *RANGE; that stays so.  */

static void
split_range (struct search *search, const GArray *candidates,
	     struct range *range, struct selection *bad)
{
  for (unsigned attempt = 0, count;
       (count = split_point (candidates->len, attempt)); attempt++)
    {
      struct selection lower = {
	.bound = bound_between (site_rank (site_at (candidates, count - 1)),
				site_rank (site_at (candidates, count))),
	.with = bad->with,
	.without = bad->without,
	.unit = search->unit,
      };
      g_autofree char *purpose
	= g_strdup_printf ("%u of %u candidates", count, candidates->len);
      switch (outcome_of (search, &lower, purpose,
			  builds_for (search, candidates->len)))
	{
	case OUTCOME_GOOD:
	  range->first = lower.bound;
	  return;
	case OUTCOME_BAD:
	  range->last = lower.bound - 1;
	  *bad = lower;
	  return;
	case OUTCOME_CANNOT_TELL:
	case OUTCOME_ABORTED:
	  break;
	}
    }
  end_search (search, ENDING_CANNOT_TELL);
}

/* Split *RANGE until one site is left, which is stored in *SITE.  *BAD is as
   for split_range.  Return false if the search ended instead.  */

static bool
narrow_to_site (struct search *search, struct range *range,
		struct selection *bad, uint64_t *site)
{
  while (!search->trials->has_ended)
    {
      g_autoptr (GArray) candidates
	= candidates_among (search, search->known, *range);
      if (candidates->len == 1)
	{
	  *site = site_at (candidates, 0);
	  return true;
	}
      if (candidates->len > 1)
	split_range (search, candidates, range, bad);
      else
	/* The same rewrites were once good and once bad.  */
	end_search (search, ENDING_FLAKY);
    }
  return false;
}

/* Drop the sites of the bad set MEMBERS that it is bad without.  There can be
   some only if one rewrite hides the effect of another.  */

static void
drop_needless_members (struct search *search, GArray *members)
{
  for (unsigned i = members->len; i-- > 0 && members->len > 1;)
    {
      g_autoptr (GArray) others = g_array_copy (members);
      g_array_remove_index (others, i);
      const struct selection subset = { .with = others };
      unsigned builds_left = i + builds_for (search, 1);
      if (outcome_of (search, &subset, "the set, less one site", builds_left)
	  == OUTCOME_BAD)
	{
	  g_array_remove_index (members, i);
	  i = members->len;
	}
      else
	/* A failure that did not show would make this site seem needed.  */
	confirm (search, &subset, builds_left);
    }
}

struct units
{
  const struct search *search;
  const uint64_t *first;
  const struct selection *bad;
};

static struct selection
select_units (const struct units *units, unsigned rung)
{
  return (struct selection){ true, 0, units->bad->with, units->bad->without,
			     units->first + rung };
}

static char *
enable_units (const void *data, unsigned rung)
{
  const struct units *units = data;
  const struct selection selection = select_units (units, rung);
  return arguments_for (units->search, &selection);
}

/* *BAD enables the units from FIRST to LAST, and of that one the ranks of
 *RANGE.  Turn to the earliest that will do for LAST, and keep both so.  */

static void
narrow_to_unit (struct search *search, const uint64_t *first,
		const uint64_t *last, struct range *range,
		struct selection *bad)
{
  const struct units units = { search, first, bad };
  unsigned rung = trials_first_bad (
    search->trials,
    &(struct ladder){ (unsigned) (last - first) + 1, enable_units, &units,
		      "units", builds_for (search, search->known->len) });
  if (first + rung < last)
    {
      *bad = select_units (&units, rung);
      *range = all_ranks;
    }
  turn_to_unit (search, first + rung);
}

/* Return a minimal bad set of sites, unless the search ends.  The command is
   bad with all but the excluded sites on, and good with none.  */

static GArray *
bisect_sites (struct search *search)
{
  GArray *members = sites_new ();
  struct selection bad
    = { .all = true, .with = members, .without = search->excluded };
  struct range range = all_ranks;
  uint64_t site;

  g_autofree char *none = arguments_for (search, &(struct selection){ 0 });
  g_autoptr (GArray) units
    = trials_units (search->trials, (struct trial){ .arguments = none });
  const uint64_t *first = units->len ? (uint64_t *) units->data : NULL;
  search->unit = first ? first + units->len - 1 : NULL;

  for (;;)
    {
      if (first)
	narrow_to_unit (search, first, search->unit, &range, &bad);
      if (!narrow_to_site (search, &range, &bad, &site))
	break;
      g_array_append_val (members, site);
      g_autofree char *purpose
	= members->len == 1 ? g_strdup ("one site")
			    : g_strdup_printf ("%u sites", members->len);
      enum outcome outcome
	= outcome_of (search, &(struct selection){ .with = members }, purpose,
		      builds_for (search, 1));
      if (outcome == OUTCOME_BAD)
	break;

      /* A false answer on the way here looks just like a larger set.  */
      g_array_set_size (members, members->len - 1);
      confirm (search, &bad, builds_for (search, search->known->len));
      g_array_append_val (members, site);

      if (range.first == 0 && search->unit == first)
	end_search (search, outcome == OUTCOME_GOOD ? ENDING_FLAKY
						    : ENDING_CANNOT_TELL);
      else if (range.first == 0)
	search->unit--;
      bad.all = range.first == 0;
      bad.bound = range.first;
      bad.unit = search->unit;
      range = (struct range){ 0, range.first - 1 };
    }
  turn_to_unit (search, NULL);
  drop_needless_members (search, members);
  return members;
}

/* End the search because the first builds, of which SELECTION was the last,
   did not go as they must.  They were few, so take more care than usual that
   this was not chance.  */

static void
end_early (struct search *search, const struct selection *selection,
	   enum ending ending)
{
  confirm (search, selection, search->trials->confirmations);
  confirm (search, selection, 0);
  end_search (search, ending);
}

/* End the search with ENDING unless SELECTION has the outcome EXPECTED.  */

static void
check_premise (struct search *search, const struct selection *selection,
	       enum outcome expected, enum ending ending)
{
  enum outcome outcome
    = selection->all
	? outcome_of (search, selection, "all sites on", 0)
	: outcome_of (search, selection, "all sites off",
		      1 + builds_for (search, search->known->len));
  if (outcome == OUTCOME_CANNOT_TELL)
    end_search (search, ENDING_CANNOT_TELL);
  else if (outcome != expected)
    end_early (search, selection, ending);
}

static struct culprit
blame_sites (struct search *search)
{
  check_premise (search, &(struct selection){ .all = false }, OUTCOME_GOOD,
		 search->excluded->len ? ENDING_ENOUGH_CULPRITS
				       : ENDING_NOT_THE_CAUSE);
  GArray *sites = bisect_sites (search);
  const struct selection alone = { .with = sites };
  confirm (search, &alone, 1);
  return (struct culprit){ sites, records_of (search, &alone) };
}

static void
clear_culprit (void *culprit)
{
  g_array_unref (((struct culprit *) culprit)->sites);
  json_decref (((struct culprit *) culprit)->records);
}

/* Find one more culprit, and end the search if there is no other.  */

static void
find_culprit (struct search *search)
{
  struct culprit culprit = blame_finding (search);
  if (!culprit.sites)
    culprit = blame_sites (search);
  if (search->trials->has_ended)
    {
      clear_culprit (&culprit);
      return;
    }

  g_array_append_vals (search->excluded, culprit.sites->data,
		       culprit.sites->len);
  g_array_append_val (search->result.culprits, culprit);

  const struct selection rest = { .all = true, .without = search->excluded };
  enum outcome outcome = outcome_of (search, &rest, "all but the culprits", 1);
  if (outcome == OUTCOME_GOOD)
    {
      /* A command that mostly fails seems to have many culprits.  */
      if (search->excluded->len > 1)
	confirm (search, &rest, 0);
      search->result.cure = arguments_for (search, &rest);
      end_search (search, ENDING_SOLVED);
    }
  else if (outcome == OUTCOME_CANNOT_TELL)
    end_search (search, ENDING_CANNOT_TELL);
  else if (search->result.culprits->len == search->options->max_culprits)
    end_search (search, ENDING_ENOUGH_CULPRITS);
}

struct search_result
search_sites (struct trials *trials, const struct search_options *options)
{
  struct search search = {
    trials,
    options,
    .result.culprits = g_array_new (FALSE, FALSE, sizeof (struct culprit)),
    .known = sites_new (),
    .findings = sites_new (),
    .excluded = sites_new (),
  };
  g_array_set_clear_func (search.result.culprits, clear_culprit);

  check_premise (&search, &(struct selection){ .all = true }, OUTCOME_BAD,
		 ENDING_NO_FAILURE);
  while (!trials->has_ended)
    find_culprit (&search);

  g_array_unref (search.known);
  g_array_unref (search.findings);
  g_array_unref (search.excluded);
  return search.result;
}
