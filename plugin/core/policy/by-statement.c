/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A bad rewrite is undone by running the pass again, with the statements that
   it came from shielded.  If that does not help, or a site is switched off,
   the whole run is undone.  */

#include "core/policy/by-statement.h"

#include <stdlib.h>

#include "core/passes/suspects.h"
#include "core/policy/culprits.h"
#include "core/policy/records.h"
#include "core/policy/relapse.h"

enum
{
  /* A shield seldom uncovers another bad rewrite.  */
  MAX_RUNS = 6
};

typedef PG_VECTOR (struct pg_record *) record_list;

struct run
{
  const struct pg_job *job;
  struct pg_arena arena;
  /* All false.  */
  const bool *is_shielded;
  const struct pg_change *change;
  /* Of the current run; of the bad rewrites in the runs that were undone; and
     of the good ones in the first of those.  */
  record_list records, culprits, bystanders;
  unsigned n_undone;
};

static bool
is_bad (const struct run *run, const struct pg_judgement *judgement)
{
  return pg_rules_out_run (run->change, judgement,
			   pg_vetoes_unknown (run->job->options));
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
try_run (struct run *run, bool is_loud)
{
  const struct pg_change *change = run->change
    = PG_ASK (run->job, try_run, run->is_shielded, is_loud);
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

static int
compare_sites (const void *a, const void *b)
{
  uint64_t first = (*(struct pg_record *const *) a)->site.id;
  uint64_t second = (*(struct pg_record *const *) b)->site.id;
  return (first > second) - (first < second);
}

/* Take out of RECORDS one for the site of each of OTHERS.  This sorts a copy
   of OTHERS, and leaves RECORDS in order.  */

static void
subtract (struct pg_arena *arena, record_list *records,
	  const record_list *others)
{
  if (!records->length || !others->length)
    return;
  struct pg_record **sorted
    = PG_RESERVE (arena, struct pg_record *, others->length);
  memcpy (sorted, others->at, others->length * sizeof (struct pg_record *));
  qsort (sorted, others->length, sizeof (struct pg_record *), compare_sites);

  /* At the first index of each site, how many of its records were used.  */
  unsigned *n_used = PG_NEW (arena, unsigned, others->length + 1), n_left = 0;
  PG_FOR_EACH (record, *records)
    {
      unsigned low = 0;
      for (unsigned high = others->length; low < high;)
	if (compare_sites (&sorted[(low + high) / 2], record) < 0)
	  low = (low + high) / 2 + 1;
	else
	  high = (low + high) / 2;
      unsigned next = low + n_used[low];
      if (next < others->length && !compare_sites (&sorted[next], record))
	n_used[low]++;
      else
	records->at[n_left++] = *record;
    }
  records->length = n_left;
}

static void
submit (const struct run *run, const record_list *records, bool are_vetoed)
{
  PG_FOR_EACH (record, *records)
    {
      (*record)->is_vetoed = are_vetoed;
      PG_ASK (run->job, submit, *record);
    }
}

/* Submit all records.  The good rewrites that the last run lacks were lost
   with the bad ones.  */

static void
submit_all (struct run *run)
{
  subtract (&run->arena, &run->bystanders, &run->records);
  submit (run, &run->bystanders, true);
  submit (run, &run->culprits, true);
  submit (run, &run->records, false);
}

/* A stand-in is no code that the pass was written for.  */

static bool
may_come_of_shields (const struct pg_record *record)
{
  return record->kind == PG_SKIP_RECORD
	 || record->judgement.reason == PG_MALFORMED;
}

/* Undo the current run, which is bad, and shield what it got wrong.  Return
   whether another run may do better.  */

static bool
veto (struct run *run)
{
  const struct pg_change *change = run->change;
  const struct pg_job *job = run->job;
  bool may_help = job->pass->is_by_statement && !job->pass->is_tail_merging
		  && !is_bad (run, &change->stray);
  pg_handles to_hide = { 0 };
  bool has_new_shield = false;
  for (unsigned i = 0; may_help && i < change->regions.length; i++)
    {
      const struct pg_region *region = &change->regions.at[i];
      if (!is_bad (run, &region->judgement))
	continue;
      pg_handles suspects = pg_find_suspects (&run->arena, change, i);
      PG_FOR_EACH (stmt, suspects)
	{
	  has_new_shield |= PG_ASK (job, shield, *stmt);
	  if (pg_may_relapse (&region->rewrites.at[0], &region->judgement))
	    PG_PUSH (&run->arena, to_hide, *stmt);
	}
    }

  record_list bad = { 0 };
  PG_FOR_EACH (record, run->records)
    if (run->n_undone && may_come_of_shields (*record))
      continue;
    else if (is_bad (run, &(*record)->judgement))
      PG_PUSH (&run->arena, bad, *record);
    else if (!run->n_undone)
      PG_PUSH (&run->arena, run->bystanders, *record);
  run->records.length = 0;
  subtract (&run->arena, &bad, &run->culprits);
  if (run->n_undone)
    subtract (&run->arena, &run->bystanders, &bad);
  PG_FOR_EACH (record, bad)
    PG_PUSH (&run->arena, run->culprits, *record);

  PG_ASK (job, undo);
  PG_FOR_EACH (stmt, to_hide)
    PG_ASK (job, hide, *stmt);
  return ++run->n_undone < MAX_RUNS && has_new_shield;
}

/* Keep or undo the current run.  Return whether the pass must run again, and
   if so set *IS_LOUD for that.  */

static bool
settle (struct run *run, bool *is_loud)
{
  const struct pg_job *job = run->job;
  if (is_switched_off (run))
    {
      PG_ASK (job, undo);
      PG_FOR_EACH (record, run->records)
	PG_ASK (job, note_switched_off, *record);
      return false;
    }

  bool is_good = pg_may_keep (run->change, pg_vetoes_unknown (job->options));
  if (!is_good && job->options->action != PG_ACTION_REPORT)
    {
      *is_loud = !job->has_dumps;
      if (veto (run))
	return true;
      submit_all (run);
    }
  else if (run->change->stray.verdict == PG_CRASHED)
    {
      /* Let the crash be the compiler's.  */
      PG_ASK (job, undo);
      submit_all (run);
      PG_ASK (job, run_unguarded, run->is_shielded);
    }
  else if (!*is_loud)
    {
      /* Only a run that survives may show in the dumps.  */
      PG_ASK (job, undo);
      return *is_loud = true;
    }
  else
    {
      submit_all (run);
      PG_ASK (job, keep);
    }
  return false;
}

void
pg_guard_by_statement (const struct pg_job *job)
{
  struct run run = { .job = job };
  run.is_shielded = PG_NEW (&run.arena, bool, job->n_blocks);
  bool is_loud = !job->has_dumps || job->pass->is_tail_merging;
  do
    try_run (&run, is_loud);
  while (settle (&run, &is_loud));
  pg_arena_clear (&run.arena);
}
