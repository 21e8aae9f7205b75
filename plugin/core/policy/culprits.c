/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds the conditionals to blame.  A bad region with one rewrite names its
   culprit.  One with several is halved, by holding back its outer
   conditionals, until the innermost culprit is left.  A crash, or a change
   that no rewrite explains, is bisected over all conditionals.  */

#include "core/policy/culprits.h"

#include <assert.h>

enum
{
  MAX_RUNS = 64
};

void
pg_open_inquiry (struct pg_inquiry *inquiry, unsigned n_blocks)
{
  inquiry->n_blocks = n_blocks;
  inquiry->standings = PG_NEW (inquiry->arena, enum pg_standing, n_blocks);
  inquiry->is_shielded = PG_NEW (inquiry->arena, bool, n_blocks);
}

void
pg_switch_off (struct pg_inquiry *inquiry, unsigned block)
{
  inquiry->standings[block] = PG_OFF;
  inquiry->is_shielded[block] = true;
}

void
pg_spread_along_chain (struct pg_inquiry *inquiry,
		       const struct pg_change *change, unsigned block)
{
  const struct pg_block *blocks = change->functions[PG_BEFORE]->blocks;
  for (unsigned i = 0; i < blocks[block].n_succs; i++)
    {
      unsigned next = blocks[block].succs[i]->target;
      if (!blocks[next].is_conditional || blocks[next].n_preds != 1
	  || change->functions[PG_AFTER]->blocks[next].exists)
	continue;
      inquiry->standings[next] = inquiry->standings[block];
      inquiry->is_shielded[next] = inquiry->is_shielded[block];
      pg_spread_along_chain (inquiry, change, next);
    }
}

/* An unfinished check has a finding somewhere, so what it did not get to can
   wait.  */

bool
pg_rules_out_run (const struct pg_change *change,
		  const struct pg_judgement *judgement, bool vetoes_unknown)
{
  return pg_is_finding (judgement->verdict)
	 || (judgement->verdict != PG_PROVED && vetoes_unknown
	     && !change->is_unfinished);
}

static bool
is_bad (const struct pg_inquiry *inquiry, const struct pg_change *change,
	const struct pg_judgement *judgement)
{
  return pg_rules_out_run (change, judgement, inquiry->vetoes_unknown);
}

static bool
can_blame (const struct pg_inquiry *inquiry, unsigned block)
{
  return !inquiry->is_shielded[block]
	 && inquiry->standings[block] != PG_ACQUITTED;
}

static bool
has_suspect (const struct pg_inquiry *inquiry, const struct pg_region *region)
{
  PG_FOR_EACH (rewrite, region->rewrites)
    if (can_blame (inquiry, rewrite->block))
      return true;
  return false;
}

/* The bad judgement in CHANGE that no open conditional explains, or null.  */

static const struct pg_judgement *
find_failure (const struct pg_inquiry *inquiry, const struct pg_change *change)
{
  if (is_bad (inquiry, change, &change->stray))
    return &change->stray;
  PG_FOR_EACH (region, change->regions)
    if (is_bad (inquiry, change, &region->judgement)
	&& !has_suspect (inquiry, region))
      return &region->judgement;
  return NULL;
}

static void
veto (struct pg_inquiry *inquiry, const struct pg_rewrite *rewrite,
      const struct pg_judgement *judgement, unsigned region)
{
  inquiry->standings[rewrite->block] = PG_VETOED;
  struct pg_culprit culprit
    = { *rewrite, pg_copy_judgement (inquiry->arena, judgement), region };
  PG_PUSH (inquiry->arena, inquiry->culprits, culprit);
}

/* Let go of all that was held back to get at CULPRIT.  */

static void
release_nests_of (struct pg_inquiry *inquiry, unsigned culprit)
{
  PG_FOR_EACH (nest, inquiry->nests)
    {
      bool has_culprit = false;
      PG_FOR_EACH (block, *nest)
	has_culprit |= *block == culprit;
      PG_FOR_EACH (block, *nest)
	if (has_culprit && inquiry->standings[*block] == PG_HELD)
	  inquiry->standings[*block] = PG_SUSPECT;
    }
}

/* Veto the culprit of bad region NUMBER if it is known, or else hold back the
   outer half of the suspects.  */

static void
narrow_region (struct pg_inquiry *inquiry, const struct pg_change *change,
	       unsigned number)
{
  const struct pg_region *region = &change->regions.at[number];
  const struct pg_rewrite *last_open = NULL, *last_suspect = NULL;
  pg_numbers suspects = { 0 };
  PG_FOR_EACH (rewrite, region->rewrites)
    if (can_blame (inquiry, rewrite->block))
      {
	last_open = rewrite;
	if (inquiry->standings[rewrite->block] != PG_SUSPECT)
	  continue;
	last_suspect = rewrite;
	PG_PUSH (inquiry->arena, suspects, rewrite->block);
      }

  const struct pg_rewrite *culprit = last_suspect ? last_suspect : last_open;
  /* Otherwise find_failure would have taken the region.  */
  assert (culprit);
  if (region->culprit != PG_NONE
      && can_blame (inquiry, region->rewrites.at[region->culprit].block))
    culprit = &region->rewrites.at[region->culprit];
  else if (suspects.length > 1)
    {
      for (unsigned i = suspects.length / 2; i < suspects.length; i++)
	inquiry->standings[suspects.at[i]] = PG_HELD;
      PG_PUSH (inquiry->arena, inquiry->nests, suspects);
      return;
    }
  veto (inquiry, culprit, &region->judgement, number);
  release_nests_of (inquiry, culprit->block);
  if (inquiry->pass->replaces_chains)
    pg_spread_along_chain (inquiry, change, culprit->block);
}

/* If the open conditionals of NEST were all good in this run, clear them and
   let the inner half of the others go.  A nest with a block that IS_BUSY stays
   as it is; so, after this, do the nests around this one.  */

static void
widen_nest (struct pg_inquiry *inquiry, const pg_numbers *nest, bool *is_busy)
{
  unsigned n_held = 0;
  PG_FOR_EACH (block, *nest)
    {
      if (is_busy[*block])
	return;
      n_held += inquiry->standings[*block] == PG_HELD;
    }
  unsigned n_released = (n_held + 1) / 2;
  PG_FOR_EACH (block, *nest)
    {
      enum pg_standing *standing = &inquiry->standings[*block];
      if (*standing == PG_SUSPECT && !inquiry->is_shielded[*block])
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
judge_regions (struct pg_inquiry *inquiry, const struct pg_change *change)
{
  bool is_settled = true;
  bool *is_busy = PG_NEW (inquiry->arena, bool, inquiry->n_blocks);
  for (unsigned i = 0; i < change->regions.length; i++)
    if (is_bad (inquiry, change, &change->regions.at[i].judgement))
      {
	is_settled = false;
	PG_FOR_EACH (rewrite, change->regions.at[i].rewrites)
	  is_busy[rewrite->block] = true;
	narrow_region (inquiry, change, i);
      }
  for (unsigned i = inquiry->nests.length; i-- > 0;)
    {
      PG_FOR_EACH (block, inquiry->nests.at[i])
	is_settled &= inquiry->standings[*block] != PG_HELD
		      && !(inquiry->is_shielded[*block]
			   && inquiry->standings[*block] == PG_SUSPECT);
      if (!change->is_unfinished)
	widen_nest (inquiry, &inquiry->nests.at[i], is_busy);
    }
  return is_settled ? PG_KEEP_RUN : PG_RUN_AGAIN;
}

static enum pg_step
continue_bisecting (struct pg_inquiry *inquiry, bool has_failed)
{
  *(has_failed ? &inquiry->n_bad : &inquiry->n_good) = inquiry->n_allowed;
  if (!inquiry->n_bad)
    return PG_SKIP_PASS;
  inquiry->n_allowed = (inquiry->n_good + inquiry->n_bad) / 2;
  if (inquiry->n_bad - inquiry->n_good == 1)
    {
      veto (inquiry, &inquiry->candidates.at[inquiry->n_good],
	    &inquiry->failure, PG_NONE);
      inquiry->is_bisecting = false;
    }
  return PG_RUN_AGAIN;
}

static void
start_bisecting (struct pg_inquiry *inquiry, const struct pg_change *change)
{
  PG_FOR_EACH (region, change->regions)
    if (is_bad (inquiry, change, &region->judgement))
      PG_FOR_EACH (rewrite, region->rewrites)
	if (inquiry->standings[rewrite->block] == PG_VETOED)
	  inquiry->standings[rewrite->block] = PG_ACQUITTED;
  inquiry->is_bisecting = true;
  inquiry->n_allowed = inquiry->n_good = 0;
  inquiry->n_bad = PG_NONE;
}

enum pg_step
pg_judge_run (struct pg_inquiry *inquiry, const struct pg_change *change)
{
  const struct pg_judgement *failure = find_failure (inquiry, change);
  if (failure)
    inquiry->failure = pg_copy_judgement (inquiry->arena, failure);

  enum pg_step step = PG_RUN_AGAIN;
  if (inquiry->is_bisecting)
    step = continue_bisecting (inquiry, failure != NULL);
  else if (failure)
    start_bisecting (inquiry, change);
  else
    step = judge_regions (inquiry, change);

  if (step != PG_RUN_AGAIN || ++inquiry->n_runs < MAX_RUNS)
    return step;
  if (!pg_is_finding (inquiry->failure.verdict))
    inquiry->failure
      = (struct pg_judgement){ PG_UNKNOWN, .reason = PG_TOO_MANY_RUNS };
  return PG_SKIP_PASS;
}

void
pg_plan_run (struct pg_inquiry *inquiry, const struct pg_function *fn)
{
  for (unsigned b = 0; b < inquiry->n_blocks; b++)
    inquiry->is_shielded[b] = inquiry->standings[b] == PG_HELD
			      || inquiry->standings[b] == PG_VETOED
			      || inquiry->standings[b] == PG_OFF;
  if (!inquiry->is_bisecting)
    return;

  if (inquiry->n_bad == PG_NONE)
    {
      struct pg_dominators dominators
	= pg_find_dominators (inquiry->arena, fn);
      inquiry->candidates.length = 0;
      for (unsigned n = 0; n < dominators.n_reachable; n++)
	{
	  unsigned b = dominators.postorder[n];
	  if (pg_is_site (inquiry->pass, &fn->blocks[b])
	      && !inquiry->is_shielded[b])
	    PG_PUSH (
	      inquiry->arena, inquiry->candidates,
	      (struct pg_rewrite){ b, .shape = pg_classify (fn, b, NULL) });
	}
      inquiry->n_bad = inquiry->candidates.length;
    }
  for (unsigned i = inquiry->n_allowed; i < inquiry->candidates.length; i++)
    inquiry->is_shielded[inquiry->candidates.at[i].block] = true;
}
