/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A pass that has no shield cannot be kept from one rewrite.  Its run on a
   function is kept if all of it is good and allowed, and otherwise undone.  */

#include "core/policy/all-or-nothing.h"

#include "core/policy/records.h"

struct run
{
  const struct pg_job *job;
  struct pg_arena arena;
  /* All false.  */
  const bool *is_shielded;
  const struct pg_change *change;
  PG_VECTOR (struct pg_record *) records;
};

static bool
is_bad (const struct run *run, const struct pg_judgement *judgement)
{
  return pg_is_finding (judgement->verdict)
	 || (judgement->verdict != PG_PROVED
	     && pg_vetoes_unknown (run->job->options));
}

/* Whether somebody hears of a rewrite that is proved.  */

static bool
has_listener (const struct pg_options *options)
{
  return pg_writes_records (options) || options->shows_stats
	 || options->dumps_vetoes || pg_switches_off_any (options);
}

/* Whether JUDGEMENT gets a record.  A check that broken code cut short has
   nothing to say of the other regions.  */

static bool
is_worth_recording (const struct run *run,
		    const struct pg_judgement *judgement)
{
  return judgement->verdict == PG_PROVED
	   ? has_listener (run->job->options)
	   : pg_is_finding (judgement->verdict) || !run->change->is_unfinished;
}

static void
make_records (struct run *run)
{
  const struct pg_change *change = run->change;
  pg_listing_requests requests = { 0 };
  run->records.length = 0;
  for (unsigned i = 0; i < change->regions.length; i++)
    PG_FOR_EACH (rewrite, change->regions.at[i].rewrites)
      if (is_worth_recording (run, &change->regions.at[i].judgement))
	{
	  struct pg_record *record
	    = pg_new_record (&run->arena, run->job, rewrite->stmt, rewrite,
			     &change->regions.at[i].judgement);
	  PG_PUSH (&run->arena, run->records, record);
	  pg_request_listing (&run->arena, run->job, &requests, i, record);
	}
  if (change->stray.verdict != PG_PROVED
      && is_worth_recording (run, &change->stray))
    {
      struct pg_record *skip
	= pg_new_record (&run->arena, run->job, NULL, NULL, &change->stray);
      skip->kind
	= is_bad (run, &change->stray) ? PG_SKIP_RECORD : PG_REWRITE_RECORD;
      PG_PUSH (&run->arena, run->records, skip);
    }
  PG_ASK (run->job, list, &run->arena, &requests);
}

static bool
is_switched_off (struct run *run)
{
  const struct pg_options *options = run->job->options;
  if (options->self_test != PG_NO_SELF_TEST)
    return true;
  if (!pg_switches_off_any (options) || !run->records.length)
    return false;
  struct pg_site *sites
    = PG_RESERVE (&run->arena, struct pg_site, run->records.length);
  for (unsigned i = 0; i < run->records.length; i++)
    sites[i] = run->records.at[i]->site;
  return pg_is_switched_off (options, sites, run->records.length);
}

static void
try_run (struct run *run, bool is_loud)
{
  run->change = PG_ASK (run->job, try_run, run->is_shielded, is_loud);
  make_records (run);
}

static void
submit_records (const struct run *run, bool are_vetoed)
{
  PG_FOR_EACH (record, run->records)
    {
      (*record)->is_vetoed = are_vetoed;
      PG_ASK (run->job, submit, *record);
    }
}

static void
settle (struct run *run, bool was_loud)
{
  const struct pg_job *job = run->job;
  if (is_switched_off (run))
    {
      PG_ASK (job, undo);
      PG_FOR_EACH (record, run->records)
	PG_ASK (job, note_switched_off, *record);
      return;
    }

  bool is_good = pg_may_keep (run->change, pg_vetoes_unknown (job->options));
  if (!is_good && job->options->action != PG_ACTION_REPORT)
    {
      PG_ASK (job, undo);
      submit_records (run, true);
    }
  else if (run->change->stray.verdict == PG_CRASHED)
    {
      /* Let the crash be the compiler's.  */
      PG_ASK (job, undo);
      submit_records (run, false);
      PG_ASK (job, run_unguarded, run->is_shielded);
    }
  else if (!was_loud)
    {
      /* Only a run that survives may show in the dumps.  */
      PG_ASK (job, undo);
      try_run (run, true);
      settle (run, true);
    }
  else
    {
      submit_records (run, false);
      PG_ASK (job, keep);
    }
}

void
pg_keep_all_or_nothing (const struct pg_job *job)
{
  struct run run = { .job = job };
  run.is_shielded = PG_NEW (&run.arena, bool, job->n_blocks);
  bool is_loud = !job->has_dumps || job->pass->is_tail_merging;
  try_run (&run, is_loud);
  settle (&run, is_loud);
  pg_arena_clear (&run.arena);
}
