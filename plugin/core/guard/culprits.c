/* Finds the conditionals to blame.  A bad region with one rewrite names its
   culprit.  One with several is halved, by holding back its outer
   conditionals, until the innermost culprit is left.  A crash, or a change
   that no rewrite explains, is bisected over all conditionals.  */

#include "core/guard/culprits.h"

#include <assert.h>

enum
{
  MAX_RUNS = 64
};

void
pg_start_search (struct pg_search *search, unsigned n_blocks)
{
  search->n_blocks = n_blocks;
  search->standings = PG_NEW (search->arena, enum pg_standing, n_blocks);
  search->is_shielded = PG_NEW (search->arena, bool, n_blocks);
}

void
pg_switch_off (struct pg_search *search, unsigned block)
{
  search->standings[block] = PG_OFF;
  search->is_shielded[block] = true;
}

static bool
is_bad (const struct pg_search *search, const struct pg_judgement *judgement)
{
  return pg_is_finding (judgement->verdict)
	 || (judgement->verdict == PG_UNKNOWN && search->vetoes_unknown);
}

static bool
can_blame (const struct pg_search *search, unsigned block)
{
  return !search->is_shielded[block]
	 && search->standings[block] != PG_ACQUITTED;
}

static bool
has_suspect (const struct pg_search *search, const struct pg_region *region)
{
  PG_FOR_EACH (rewrite, region->rewrites)
    if (can_blame (search, rewrite->block))
      return true;
  return false;
}

/* The bad judgement in CHANGE that no open conditional explains, or null.  */

static const struct pg_judgement *
find_failure (const struct pg_search *search, const struct pg_change *change)
{
  if (is_bad (search, &change->stray))
    return &change->stray;
  PG_FOR_EACH (region, change->regions)
    if (is_bad (search, &region->judgement) && !has_suspect (search, region))
      return &region->judgement;
  return NULL;
}

static void
veto (struct pg_search *search, const struct pg_rewrite *rewrite,
      const struct pg_judgement *judgement, unsigned region)
{
  search->standings[rewrite->block] = PG_VETOED;
  struct pg_culprit culprit
    = { *rewrite, pg_copy_judgement (search->arena, judgement), region };
  PG_PUSH (search->arena, search->culprits, culprit);
}

/* Let go of all that was held back to get at CULPRIT.  */

static void
release_nests_of (struct pg_search *search, unsigned culprit)
{
  PG_FOR_EACH (nest, search->nests)
    {
      bool has_culprit = false;
      PG_FOR_EACH (block, *nest)
	has_culprit |= *block == culprit;
      PG_FOR_EACH (block, *nest)
	if (has_culprit && search->standings[*block] == PG_HELD)
	  search->standings[*block] = PG_SUSPECT;
    }
}

/* Veto the culprit of bad region NUMBER if it is known, or else hold back the
   outer half of the suspects.  */

static void
narrow_region (struct pg_search *search, const struct pg_change *change,
	       unsigned number)
{
  const struct pg_region *region = &change->regions.at[number];
  const struct pg_rewrite *last_open = NULL, *last_suspect = NULL;
  pg_numbers suspects = { 0 };
  PG_FOR_EACH (rewrite, region->rewrites)
    if (can_blame (search, rewrite->block))
      {
	last_open = rewrite;
	if (search->standings[rewrite->block] != PG_SUSPECT)
	  continue;
	last_suspect = rewrite;
	PG_PUSH (search->arena, suspects, rewrite->block);
      }

  const struct pg_rewrite *culprit = last_suspect ? last_suspect : last_open;
  /* Otherwise find_failure would have taken the region.  */
  assert (culprit);
  if (region->culprit != PG_NONE
      && can_blame (search, region->rewrites.at[region->culprit].block))
    culprit = &region->rewrites.at[region->culprit];
  else if (suspects.length > 1)
    {
      for (unsigned i = suspects.length / 2; i < suspects.length; i++)
	search->standings[suspects.at[i]] = PG_HELD;
      PG_PUSH (search->arena, search->nests, suspects);
      return;
    }
  veto (search, culprit, &region->judgement, number);
  release_nests_of (search, culprit->block);
}

/* If the open conditionals of NEST were all good in this run, clear them and
   let the inner half of the others go.  A nest with a block that IS_BUSY stays
   as it is; so, after this, do the nests round this one.  */

static void
widen_nest (struct pg_search *search, const pg_numbers *nest, bool *is_busy)
{
  unsigned n_held = 0;
  PG_FOR_EACH (block, *nest)
    {
      if (is_busy[*block])
	return;
      n_held += search->standings[*block] == PG_HELD;
    }
  unsigned n_released = (n_held + 1) / 2;
  PG_FOR_EACH (block, *nest)
    {
      enum pg_standing *standing = &search->standings[*block];
      if (*standing == PG_SUSPECT && !search->is_shielded[*block])
	*standing = PG_CLEARED;
      else if (*standing == PG_HELD && n_released)
	{
	  *standing = PG_SUSPECT;
	  n_released--;
	  is_busy[*block] = true;
	}
    }
}

static enum pg_step
judge_regions (struct pg_search *search, const struct pg_change *change)
{
  bool is_settled = true;
  bool *is_busy = PG_NEW (search->arena, bool, search->n_blocks);
  for (unsigned i = 0; i < change->regions.length; i++)
    if (is_bad (search, &change->regions.at[i].judgement))
      {
	is_settled = false;
	PG_FOR_EACH (rewrite, change->regions.at[i].rewrites)
	  is_busy[rewrite->block] = true;
	narrow_region (search, change, i);
      }
  for (unsigned i = search->nests.length; i-- > 0;)
    {
      PG_FOR_EACH (block, search->nests.at[i])
	is_settled &= search->standings[*block] != PG_HELD
		      && !(search->is_shielded[*block]
			   && search->standings[*block] == PG_SUSPECT);
      if (!change->is_unfinished)
	widen_nest (search, &search->nests.at[i], is_busy);
    }
  return is_settled ? PG_KEEP_RUN : PG_RUN_AGAIN;
}

static enum pg_step
continue_bisecting (struct pg_search *search, bool has_failed)
{
  *(has_failed ? &search->n_bad : &search->n_good) = search->n_allowed;
  if (!search->n_bad)
    return PG_SKIP_PASS;
  search->n_allowed = (search->n_good + search->n_bad) / 2;
  if (search->n_bad - search->n_good == 1)
    {
      veto (search, &search->candidates.at[search->n_good], &search->failure,
	    PG_NONE);
      search->is_bisecting = false;
    }
  return PG_RUN_AGAIN;
}

static void
start_bisecting (struct pg_search *search, const struct pg_change *change)
{
  PG_FOR_EACH (region, change->regions)
    if (is_bad (search, &region->judgement))
      PG_FOR_EACH (rewrite, region->rewrites)
	if (search->standings[rewrite->block] == PG_VETOED)
	  search->standings[rewrite->block] = PG_ACQUITTED;
  search->is_bisecting = true;
  search->n_allowed = search->n_good = 0;
  search->n_bad = PG_NONE;
}

enum pg_step
pg_judge_run (struct pg_search *search, const struct pg_change *change)
{
  const struct pg_judgement *failure = find_failure (search, change);
  if (failure)
    search->failure = pg_copy_judgement (search->arena, failure);

  enum pg_step step = PG_RUN_AGAIN;
  if (search->is_bisecting)
    step = continue_bisecting (search, failure != NULL);
  else if (failure)
    start_bisecting (search, change);
  else
    step = judge_regions (search, change);

  if (step != PG_RUN_AGAIN || ++search->n_runs < MAX_RUNS)
    return step;
  if (!pg_is_finding (search->failure.verdict))
    search->failure = (struct pg_judgement){
      PG_UNKNOWN, .reason = "its culprits take too many runs to find"
    };
  return PG_SKIP_PASS;
}

void
pg_plan_run (struct pg_search *search, const struct pg_function *fn)
{
  for (unsigned b = 0; b < search->n_blocks; b++)
    search->is_shielded[b] = search->standings[b] == PG_HELD
			     || search->standings[b] == PG_VETOED
			     || search->standings[b] == PG_OFF;
  if (!search->is_bisecting)
    return;

  if (search->n_bad == PG_NONE)
    {
      struct pg_dominators dominators = pg_find_dominators (search->arena, fn);
      search->candidates.length = 0;
      for (unsigned n = 0; n < dominators.n_reachable; n++)
	{
	  unsigned b = dominators.postorder[n];
	  if (fn->blocks[b].is_conditional && !search->is_shielded[b])
	    PG_PUSH (
	      search->arena, search->candidates,
	      (struct pg_rewrite){ b, .shape = pg_classify (fn, b, NULL) });
	}
      search->n_bad = search->candidates.length;
    }
  for (unsigned i = search->n_allowed; i < search->candidates.length; i++)
    search->is_shielded[search->candidates.at[i].block] = true;
}
