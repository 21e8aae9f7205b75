/* SPDX-License-Identifier: GPL-3.0-or-later */
/* checkpoint -> run the pass -> check each rewrite -> all good: keep
       ^                                  |
       +-- shield the bad sites <- restore+

   The inquiry into culprits says what to shield; this file does as it says,
   and decides what is recorded.  by-statement.c has the other passes.  */

#include "core/policy/policy.h"

#include "core/policy/by-statement.h"
#include "core/policy/culprits.h"
#include "core/policy/records.h"
#include "core/policy/relapse.h"

#define ASK(GUARD, ...) PG_ASK ((GUARD)->job, __VA_ARGS__)

struct guard
{
  const struct pg_job *job;
  struct pg_arena arena;
  struct pg_inquiry inquiry;
  /* One for each of the inquiry's culprits, and one for each other rewrite. */
  PG_VECTOR (struct pg_record *) culprits, kept;
  /* By block, whether its rewrite has a record.  */
  bool *is_recorded;
};

/* The first test of a chain is the site of all.  Only a run with no shields
   shows which tests those are.  */

static void
treat_chains_as_wholes (struct guard *guard)
{
  const bool *none = PG_NEW (&guard->arena, bool, guard->job->n_blocks);
  const struct pg_change *change = ASK (guard, try_run, none, false);
  PG_FOR_EACH (region, change->regions)
    PG_FOR_EACH (rewrite, region->rewrites)
      pg_spread_along_chain (&guard->inquiry, change, rewrite->block);
  ASK (guard, undo);
}

static void
shield_switched_off_sites (struct guard *guard)
{
  const struct pg_options *options = guard->job->options;
  if (!pg_switches_off_any (options))
    return;
  const struct pg_function *fn = ASK (guard, skeleton, &guard->arena);
  for (unsigned b = 0; b < fn->n_blocks; b++)
    {
      if (!pg_is_site (guard->job->pass, &fn->blocks[b]))
	continue;
      struct pg_record record
	= ASK (guard, start_record, pg_last_stmt (&fn->blocks[b]));
      if (!pg_is_switched_off (options, &record.site, 1))
	continue;
      pg_switch_off (&guard->inquiry, b);
      ASK (guard, note_switched_off, &record);
    }
  if (guard->job->pass->replaces_chains)
    treat_chains_as_wholes (guard);
}

/* BLOCK and REWRITE may be null.  */

static struct pg_record *
new_record (struct guard *guard, const struct pg_block *block,
	    const struct pg_rewrite *rewrite,
	    const struct pg_judgement *judgement)
{
  return pg_new_record (&guard->arena, guard->job,
			block ? pg_last_stmt (block) : NULL, rewrite,
			judgement);
}

/* Hide the conditional of CULPRIT in FN, and the last store of each arm, if a
   later pass could repeat its rewrite.  */

static void
make_veto_last (const struct guard *guard, const struct pg_function *fn,
		const struct pg_culprit *culprit)
{
  const struct pg_rewrite *rewrite = &culprit->rewrite;
  if (guard->job->options->action == PG_ACTION_REPORT
      || !pg_may_relapse (rewrite, &culprit->judgement))
    return;
  ASK (guard, hide, pg_last_stmt (&fn->blocks[rewrite->block])->handle);
  for (unsigned a = 0; a < rewrite->shape.n_arms; a++)
    {
      const struct pg_block *arm = &fn->blocks[rewrite->shape.arms[a]];
      for (unsigned i = arm->n_stmts; i-- > 0;)
	if (arm->stmts[i].memory_out)
	  {
	    ASK (guard, hide, arm->stmts[i].handle);
	    break;
	  }
    }
}

/* Make records for the culprits that the current run revealed, and undo it.
   If it is TO_RUN_AGAIN, plan the next.  */

static void
undo_run (struct guard *guard, bool to_run_again)
{
  const struct pg_inquiry *inquiry = &guard->inquiry;
  unsigned first = guard->culprits.length;
  pg_listing_requests requests = { 0 };
  for (unsigned i = first; i < inquiry->culprits.length; i++)
    {
      const struct pg_culprit *culprit = &inquiry->culprits.at[i];
      struct pg_record *record
	= new_record (guard, NULL, &culprit->rewrite, &culprit->judgement);
      PG_PUSH (&guard->arena, guard->culprits, record);
      pg_request_listing (&guard->arena, guard->job, &requests,
			  culprit->region, record);
    }
  ASK (guard, list, &guard->arena, &requests);
  ASK (guard, undo);

  /* A run that crashed has no function in which to find the sites.  */
  struct pg_arena scratch = { 0 };
  const struct pg_function *fn = ASK (guard, skeleton, &scratch);
  for (unsigned i = first; i < inquiry->culprits.length; i++)
    {
      struct pg_record place = ASK (
	guard, start_record,
	pg_last_stmt (&fn->blocks[inquiry->culprits.at[i].rewrite.block]));
      guard->culprits.at[i]->site = place.site;
      guard->culprits.at[i]->location = place.location;
      make_veto_last (guard, fn, &inquiry->culprits.at[i]);
    }
  if (to_run_again)
    pg_plan_run (&guard->inquiry, fn);
  pg_arena_clear (&scratch);
}

/* Return whether BLOCK had no record yet, and note that it has now.  */

static bool
claim_block (struct guard *guard, unsigned block)
{
  bool is_first = !guard->is_recorded[block];
  guard->is_recorded[block] = true;
  return is_first;
}

/* Make records for the rewrites in CHANGE.  If it IS_AFTERMATH, it repeats an
   earlier run with the culprits let loose, and only what is new counts.  */

static void
record_kept_rewrites (struct guard *guard, const struct pg_change *change,
		      bool is_aftermath)
{
  static const struct pg_judgement dependent
    = { PG_UNKNOWN, .reason = PG_BUILDS_ON_UNPROVED };
  pg_listing_requests requests = { 0 };
  for (unsigned i = 0; i < change->regions.length; i++)
    {
      const struct pg_region *region = &change->regions.at[i];
      const struct pg_block *blocks = change->functions[PG_BEFORE]->blocks;
      const struct pg_judgement *judgement
	= is_aftermath ? &dependent : &region->judgement;
      unsigned first = guard->kept.length;
      PG_FOR_EACH (rewrite, region->rewrites)
	if (claim_block (guard, rewrite->block))
	  PG_PUSH (
	    &guard->arena, guard->kept,
	    new_record (guard, &blocks[rewrite->block], rewrite, judgement));
      if (!region->rewrites.length && !is_aftermath)
	PG_PUSH (
	  &guard->arena, guard->kept,
	  new_record (guard, &blocks[region->blocks.at[0]], NULL, judgement));
      for (; first < guard->kept.length; first++)
	pg_request_listing (&guard->arena, guard->job, &requests, i,
			    guard->kept.at[first]);
    }
  if (change->stray.verdict != PG_PROVED && !is_aftermath)
    PG_PUSH (&guard->arena, guard->kept,
	     new_record (guard, NULL, NULL, &change->stray));
  ASK (guard, list, &guard->arena, &requests);
}

static void
submit_records (struct guard *guard, bool has_skipped)
{
  const struct pg_inquiry *inquiry = &guard->inquiry;
  bool is_vetoed = guard->job->options->action != PG_ACTION_REPORT;
  for (unsigned i = 0; i < guard->culprits.length; i++)
    {
      unsigned block = inquiry->culprits.at[i].rewrite.block;
      guard->culprits.at[i]->is_vetoed = is_vetoed;
      if ((has_skipped || inquiry->standings[block] == PG_VETOED)
	  && claim_block (guard, block))
	ASK (guard, submit, guard->culprits.at[i]);
    }
  PG_FOR_EACH (record, guard->kept)
    ASK (guard, submit, *record);
  if (has_skipped)
    {
      struct pg_record *skip
	= new_record (guard, NULL, NULL, &inquiry->failure);
      skip->kind = PG_SKIP_RECORD;
      skip->is_vetoed = is_vetoed;
      ASK (guard, submit, skip);
    }
  guard->culprits.length = guard->kept.length = 0;
}

/* Under action=report, once the culprits are known: run the pass with only the
   user's shields, and let any crash be the compiler's.  */

static void
let_pass_have_its_way (struct guard *guard, bool has_skipped)
{
  const struct pg_inquiry *inquiry = &guard->inquiry;
  submit_records (guard, has_skipped);
  for (unsigned b = 0; b < inquiry->n_blocks; b++)
    inquiry->is_shielded[b] = inquiry->standings[b] == PG_OFF;
  record_kept_rewrites (
    guard, ASK (guard, try_run, inquiry->is_shielded, false), true);
  submit_records (guard, false);
  ASK (guard, undo);
  ASK (guard, run_unguarded, inquiry->is_shielded);
}

static void
run_until_settled (struct guard *guard)
{
  const struct pg_options *options = guard->job->options;
  struct pg_inquiry *inquiry = &guard->inquiry;
  for (bool is_loud = false;;)
    {
      const struct pg_change *change
	= ASK (guard, try_run, inquiry->is_shielded, is_loud);
      if (options->self_test == PG_SELF_TEST_UNDO)
	{
	  ASK (guard, undo);
	  return;
	}

      enum pg_step step = pg_judge_run (inquiry, change);
      bool keeps_culprits
	= options->action == PG_ACTION_REPORT
	  && (inquiry->culprits.length || step == PG_SKIP_PASS);
      if (step == PG_KEEP_RUN && keeps_culprits)
	record_kept_rewrites (guard, change, false);
      else if (step == PG_KEEP_RUN && (is_loud || !guard->job->has_dumps))
	{
	  record_kept_rewrites (guard, change, false);
	  submit_records (guard, false);
	  ASK (guard, keep);
	  return;
	}

      undo_run (guard, step == PG_RUN_AGAIN);
      if (step != PG_RUN_AGAIN && keeps_culprits)
	{
	  let_pass_have_its_way (guard, step == PG_SKIP_PASS);
	  return;
	}
      if (step == PG_SKIP_PASS)
	{
	  submit_records (guard, true);
	  return;
	}
      /* Only the run that survives may show in the dumps, so a good one is
	 made again, aloud.  */
      is_loud = step == PG_KEEP_RUN;
    }
}

void
pg_follow_policy (const struct pg_job *job)
{
  if (job->pass->shield == PG_NO_SHIELD)
    {
      pg_guard_by_statement (job);
      return;
    }
  struct guard guard = { .job = job };
  guard.inquiry = (struct pg_inquiry){ &guard.arena, job->pass,
				       .vetoes_unknown
				       = pg_vetoes_unknown (job->options) };
  pg_open_inquiry (&guard.inquiry, job->n_blocks);
  guard.is_recorded = PG_NEW (&guard.arena, bool, job->n_blocks);
  shield_switched_off_sites (&guard);
  run_until_settled (&guard);
  pg_arena_clear (&guard.arena);
}
