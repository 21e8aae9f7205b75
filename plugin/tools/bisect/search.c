/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The search for the sites whose rewrites make a command fail.

   Enable the sites in order of rank, and bisect for the one that turns the
   command bad.  That site is necessary.  If it is not sufficient, keep it on
   and bisect the sites below it for the next member of the set.  So a set of K
   among N sites costs about K * (log2 (N) + 1) builds.  Then switch the set
   off, and start again if the command is still bad.

   Which sites are rewritten depends on which are on, and a build that fails
   stops early.  A trial therefore enables a range of ranks, not a list of
   known sites, and every trial adds to the sites that we know.

   Any sequence of answers leads a bisection to some site, so only a repeated
   trial can show that the command is flaky.  */

#include "tools/bisect/search.h"

#include "tools/bisect/selection.h"

enum
{
  /* Findings are enabled by name, and a pattern must fit in one argument.  */
  MAX_SUSPECTS = 1024,
  /* If the command cannot tell at the middle of a range, it is tried at each
     other eighth.  */
  SPLIT_PARTS = 8
};

struct search
{
  const struct target *target;
  const struct search_options *options;
  struct search_result result;
  /* Once this is set, the result has its ending, and no more is built.  */
  bool ended;
  /* The last outcome of each pattern.  */
  GHashTable *outcomes;
  /* All sites seen rewritten, and those seen with a finding, by rank.  */
  GArray *known;
  GArray *findings;
  /* The members of the culprits so far, which stay off.  */
  GArray *excluded;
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
  if (!search->ended)
    search->result.ending = ending;
  search->ended = true;
}

static int
compare_ranks (const void *left, const void *right)
{
  uint64_t left_rank = site_rank (*(const uint64_t *) left);
  uint64_t right_rank = site_rank (*(const uint64_t *) right);
  return (left_rank > right_rank) - (left_rank < right_rank);
}

/* Put SITES in order of rank, each once.  */

static void
sort_sites (GArray *sites)
{
  g_array_sort (sites, compare_ranks);
  unsigned kept = 0;
  for (unsigned i = 0; i < sites->len; i++)
    if (kept == 0 || site_at (sites, i) != site_at (sites, kept - 1))
      g_array_index (sites, uint64_t, kept++) = site_at (sites, i);
  g_array_set_size (sites, kept);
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

/* Build with SELECTION on, even if that was done before.  */

static enum outcome
build (struct search *search, const struct selection *selection,
       const char *purpose, unsigned builds_left)
{
  if (search->ended)
    return OUTCOME_ABORTED;

  char *pattern = selection_pattern (selection);
  struct trial trial = { .pattern = pattern,
			 .number = ++search->result.builds,
			 .purpose = purpose,
			 .builds_left = builds_left,
			 .rewritten = search->known,
			 .findings = search->findings };
  enum outcome outcome = search->target->run (search->target->data, &trial);
  sort_sites (search->known);
  sort_sites (search->findings);

  void *earlier;
  if (outcome == OUTCOME_ABORTED)
    end_search (search, ENDING_ABORTED);
  else if (g_hash_table_lookup_extended (search->outcomes, pattern, NULL,
					 &earlier)
	   && GPOINTER_TO_UINT (earlier) != outcome)
    end_search (search, ENDING_FLAKY);
  g_hash_table_insert (search->outcomes, pattern, GUINT_TO_POINTER (outcome));
  return search->ended ? OUTCOME_ABORTED : outcome;
}

/* Build with SELECTION on, unless its outcome is known.  */

static enum outcome
outcome_of (struct search *search, const struct selection *selection,
	    const char *purpose, unsigned builds_left)
{
  g_autofree char *pattern = selection_pattern (selection);
  void *earlier;
  if (!search->ended
      && g_hash_table_lookup_extended (search->outcomes, pattern, NULL,
				       &earlier))
    return GPOINTER_TO_UINT (earlier);
  return build (search, selection, purpose, builds_left);
}

/* Repeat the build of SELECTION, to see whether the command is flaky.
   BUILDS_AFTER more are expected to follow.  */

static void
confirm (struct search *search, const struct selection *selection,
	 unsigned builds_after)
{
  for (unsigned left = search->options->confirmations; left > 0; left--)
    build (search, selection, "a repeat, to check for flakiness",
	   left + builds_after);
}

/* How many builds it takes to pick one of COUNT sites, try it alone, confirm
   that, and try the rest.  */

static unsigned
builds_for (const struct search *search, unsigned count)
{
  unsigned halvings = count > 1 ? g_bit_storage (count - 1) : 0;
  return halvings + 2 + search->options->confirmations;
}

/* Return an array of one site with a finding that is bad by itself, or null
   if halving the findings leads to none.  */

static GArray *
blame_finding (struct search *search)
{
  g_autoptr (GArray) suspects
    = candidates_among (search, search->findings, all_ranks);
  if (suspects->len == 0)
    return NULL;

  g_array_set_size (suspects, MIN (suspects->len, MAX_SUSPECTS));
  while (suspects->len > 1)
    {
      g_autoptr (GArray) half = g_array_copy (suspects);
      g_array_set_size (half, suspects->len / 2);
      g_autofree char *purpose = g_strdup_printf (
	"%u of %u sites with findings", half->len, suspects->len);
      if (outcome_of (search, &(struct selection){ .with = half }, purpose,
		      builds_for (search, suspects->len))
	  == OUTCOME_BAD)
	g_array_set_size (suspects, half->len);
      else
	g_array_remove_range (suspects, 0, half->len);
    }

  if (outcome_of (search, &(struct selection){ .with = suspects },
		  "one site with a finding", builds_for (search, 1))
      != OUTCOME_BAD)
    return NULL;
  return g_steal_pointer (&suspects);
}

/* Shrink *RANGE, whose sites are the two or more CANDIDATES.  *BAD is bad, and
   enables the ranks up to the end of *RANGE; that stays so.  */

static void
split_range (struct search *search, const GArray *candidates,
	     struct range *range, struct selection *bad)
{
  static const unsigned parts[SPLIT_PARTS - 1] = { 4, 3, 5, 2, 6, 1, 7 };

  for (unsigned i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      unsigned count = MAX (1, candidates->len * parts[i] / SPLIT_PARTS);
      struct selection lower = {
	.bound = bound_between (site_rank (site_at (candidates, count - 1)),
				site_rank (site_at (candidates, count))),
	.with = bad->with,
	.without = bad->without,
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
  while (!search->ended)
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

/* Return a minimal bad set of sites, unless the search ends.  The command is
   bad with all but the excluded sites on.  */

static GArray *
bisect_sites (struct search *search)
{
  GArray *members = sites_new ();
  struct selection bad
    = { .all = true, .with = members, .without = search->excluded };
  struct range range = all_ranks;
  uint64_t site;

  while (narrow_to_site (search, &range, &bad, &site))
    {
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

      if (range.first == 0)
	end_search (search, outcome == OUTCOME_GOOD ? ENDING_FLAKY
						    : ENDING_CANNOT_TELL);
      range = (struct range){ 0, range.first - 1 };
      bad.all = false;
      bad.bound = range.last + 1;
    }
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
  confirm (search, selection, search->options->confirmations);
  confirm (search, selection, 0);
  end_search (search, ending);
}

/* End the search unless the failure is there, and needs a rewrite.  */

static void
check_premise (struct search *search)
{
  const struct selection all = { .all = true };
  enum outcome outcome = build (search, &all, "all sites on", 0);
  if (outcome == OUTCOME_GOOD)
    end_early (search, &all, ENDING_NO_FAILURE);
  else if (outcome == OUTCOME_CANNOT_TELL)
    end_search (search, ENDING_CANNOT_TELL);

  const GArray *first_tried
    = search->findings->len > 0 ? search->findings : search->known;
  const struct selection none = { .all = false };
  outcome = build (search, &none, "all sites off",
		   1 + builds_for (search, first_tried->len));
  if (outcome == OUTCOME_BAD)
    end_early (search, &none, ENDING_NOT_THE_CAUSE);
  else if (outcome == OUTCOME_CANNOT_TELL)
    end_search (search, ENDING_CANNOT_TELL);
}

/* Find one more culprit, and end the search if there is no other.  */

static void
find_culprit (struct search *search)
{
  g_autoptr (GArray) culprit = blame_finding (search);
  if (!culprit)
    culprit = bisect_sites (search);
  confirm (search, &(struct selection){ .with = culprit }, 1);
  if (search->ended)
    return;

  g_array_append_vals (search->excluded, culprit->data, culprit->len);
  g_ptr_array_add (search->result.culprits, g_steal_pointer (&culprit));

  const struct selection rest = { .all = true, .without = search->excluded };
  enum outcome outcome = build (search, &rest, "all but the culprits", 1);
  if (outcome == OUTCOME_GOOD)
    {
      /* A command that mostly fails seems to have many culprits.  */
      if (search->excluded->len > 1)
	confirm (search, &rest, 0);
      end_search (search, ENDING_SOLVED);
    }
  else if (outcome == OUTCOME_CANNOT_TELL)
    end_search (search, ENDING_CANNOT_TELL);
  else if (search->result.culprits->len == search->options->max_culprits)
    end_search (search, ENDING_ENOUGH_CULPRITS);
}

static void
free_culprit (void *culprit)
{
  g_array_unref (culprit);
}

struct search_result
search_culprits (const struct target *target,
		 const struct search_options *options)
{
  struct search search = {
    .target = target,
    .options = options,
    .result.culprits = g_ptr_array_new_with_free_func (free_culprit),
    .outcomes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
    .known = sites_new (),
    .findings = sites_new (),
    .excluded = sites_new (),
  };

  check_premise (&search);
  while (!search.ended)
    find_culprit (&search);
  if (search.result.ending == ENDING_FLAKY)
    g_ptr_array_set_size (search.result.culprits, 0);

  g_hash_table_unref (search.outcomes);
  g_array_unref (search.known);
  g_array_unref (search.findings);
  g_array_unref (search.excluded);
  return search.result;
}
