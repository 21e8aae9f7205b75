/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Sets choices of the genome to their simplest, so every candidate is a valid
   function.  All the candidates of a round are one compile.  */

#include "tools/hunt/shrink.h"

#include <string.h>

enum
{
  MAX_ROUNDS = 12,
  TRIALS_IN_ROUND = 1500,
  FINAL_TRIALS = 40000
};

/* Says only that something must go wrong in practice.  */
static const struct mishap any;

struct shrinker
{
  struct lab *lab;
  struct symptom like;
  char *name;
  int64_t deadline;
  struct genome best;
  /* The loci that could each be made simple in the last round.  */
  GArray *spare;
};

static bool
has_time (const struct shrinker *shrinker)
{
  return !process_is_interrupted ()
	 && g_get_monotonic_time () < shrinker->deadline;
}

static bool
is_alike (const struct shrinker *shrinker, const struct specimen *specimen)
{
  struct symptom symptom = symptom_of (specimen);
  if (symptom.kind == HEALTHY || (shrinker->like.mishap && !symptom.mishap))
    return false;
  g_autofree char *name = symptom_name (symptom);
  return !strcmp (name, shrinker->name);
}

static size_t
size_of (const struct specimen *specimen)
{
  /* The fewer changes a variant has, the plainer it is which one matters.  */
  return (specimen->genome.origin ? 0 : strlen (specimen->body))
	 + specimen->loci->len;
}

/* Add what GENOME makes to CANDIDATES, if it is smaller than LIMIT and not
   among the TEXTS.  */

static bool
propose (const struct shrinker *shrinker, const struct genome *genome,
	 size_t limit, GHashTable *texts, GPtrArray *candidates)
{
  struct specimen *candidate = specimen_new (genome, &shrinker->lab->dialect);
  bool is_new
    = size_of (candidate) < limit
      && g_hash_table_add (texts, g_strjoin (" ", candidate->first->spelling,
					     candidate->second->spelling,
					     candidate->body, NULL));
  if (is_new)
    g_ptr_array_add (candidates, candidate);
  else
    specimen_free (candidate);
  return is_new;
}

/* Try each simple choice by itself, and more and more of those that worked
   before.  Return whether any helped.  */

static bool
run_round (struct shrinker *shrinker)
{
  g_autoptr (GPtrArray) candidates = specimens_new ();
  g_autoptr (GHashTable) texts
    = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GArray) changed = g_array_new (false, false, sizeof (uint64_t));
  struct specimen *best
    = specimen_new (&shrinker->best, &shrinker->lab->dialect);
  size_t least = size_of (best);
  for (unsigned i = 0; i < best->loci->len; i++)
    {
      uint64_t locus = g_array_index (best->loci, uint64_t, i);
      struct genome genome = shrinker->best;
      genome_set (&genome, locus, 0);
      if (propose (shrinker, &genome, least, texts, candidates))
	g_array_append_val (changed, locus);
    }
  specimen_free (best);
  struct genome genome = shrinker->best;
  for (unsigned i = 0; i < shrinker->spare->len; i++)
    {
      genome_set (&genome, g_array_index (shrinker->spare, uint64_t, i), 0);
      propose (shrinker, &genome, least, texts, candidates);
    }

  examine (shrinker->lab, candidates, shrinker->like, TRIALS_IN_ROUND);
  bool has_helped = false;
  g_array_set_size (shrinker->spare, 0);
  for (unsigned i = 0; i < candidates->len; i++)
    {
      const struct specimen *candidate = candidates->pdata[i];
      if (!is_alike (shrinker, candidate))
	continue;
      if (i < changed->len)
	g_array_append_val (shrinker->spare,
			    g_array_index (changed, uint64_t, i));
      if (size_of (candidate) < least)
	{
	  least = size_of (candidate);
	  shrinker->best = candidate->genome;
	  has_helped = true;
	}
    }
  return has_helped;
}

/* Examine the best genome alone in DIALECT.  If it keeps its symptom, adopt
   that dialect, and put the specimen in the place of *KEPT.  */

static bool
try_alone (struct shrinker *shrinker, struct dialect dialect,
	   unsigned n_trials, struct specimen **kept)
{
  struct lab lab = *shrinker->lab;
  lab.dialect = dialect;
  struct specimen *specimen = specimen_new (&shrinker->best, &dialect);
  /* Even a fault that has only had a finding is run, with its witness.  */
  struct symptom like = shrinker->like;
  like.mishap = n_trials == FINAL_TRIALS ? &any : like.mishap;
  examine (&lab, &(GPtrArray){ (void **) &specimen, 1 }, like, n_trials);
  bool is_kept = is_alike (shrinker, specimen) && !process_is_interrupted ();
  if (is_kept)
    shrinker->lab->dialect = dialect;
  struct specimen *loser = is_kept ? *kept : specimen;
  *kept = is_kept ? specimen : *kept;
  if (loser)
    specimen_free (loser);
  return is_kept;
}

static void
drop_flags (struct shrinker *shrinker, struct specimen **kept)
{
  const struct dialect *dialect = &shrinker->lab->dialect;
  struct dialect bare = *dialect;
  bare.n_flags = 1;
  if (dialect->n_flags > 1
      && !try_alone (shrinker, bare, TRIALS_IN_ROUND, kept))
    for (unsigned i = dialect->n_flags; --i > 0 && has_time (shrinker);)
      try_alone (shrinker, dialect_without_flag (dialect, i), TRIALS_IN_ROUND,
		 kept);
  if ((dialect->offers & NEED_CXX) && !dialect->origin)
    try_alone (shrinker, dialect_in_c (dialect), TRIALS_IN_ROUND, kept);
}

struct specimen *
shrink (struct lab *lab, const struct specimen *suspect, int64_t deadline)
{
  struct symptom like = symptom_of (suspect);
  g_autofree char *name = symptom_name (like);
  g_autoptr (GArray) spare = g_array_new (false, false, sizeof (uint64_t));
  struct shrinker shrinker
    = { lab, like, name, deadline, suspect->genome, spare };
  struct specimen *kept = NULL;
  if (!try_alone (&shrinker, lab->dialect, FINAL_TRIALS, &kept)
      || like.kind == HANG)
    return kept;

  /* A closer look may have shown the program to go wrong.  */
  shrinker.like.mishap = symptom_of (kept).mishap ? &any : NULL;
  for (unsigned n = 0;
       n < MAX_ROUNDS && has_time (&shrinker) && run_round (&shrinker);)
    n++;
  if (has_time (&shrinker))
    drop_flags (&shrinker, &kept);
  try_alone (&shrinker, lab->dialect, FINAL_TRIALS, &kept);
  return kept;
}
