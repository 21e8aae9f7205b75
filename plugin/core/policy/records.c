/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes the records of rewrites.  */

#include "core/policy/records.h"

struct pg_record *
pg_new_record (struct pg_arena *arena, const struct pg_job *job,
	       const struct pg_stmt *stmt, const struct pg_rewrite *rewrite,
	       const struct pg_judgement *judgement)
{
  struct pg_record *record = PG_RESERVE (arena, struct pg_record, 1);
  *record = PG_ASK (job, start_record, stmt);
  record->noun = job->pass->is_by_statement ? "statement"
		 : job->pass->is_by_switch  ? "switch"
					    : NULL;
  if (rewrite)
    {
      record->shape = rewrite->shape;
      record->rewrite = rewrite->kind;
    }
  record->judgement = pg_copy_judgement (arena, judgement);
  return record;
}

void
pg_request_listing (struct pg_arena *arena, const struct pg_job *job,
		    pg_listing_requests *requests, unsigned region,
		    struct pg_record *record)
{
  const struct pg_options *options = job->options;
  enum pg_verdict verdict = record->judgement.verdict;
  bool is_written
    = pg_writes_records (options)
      && (pg_is_finding (verdict)
	  || (options->bisect && pg_pattern_is_verbose (options->bisect)));
  bool is_dumped = options->dumps_vetoes && verdict != PG_PROVED;
  if (region != PG_NONE && (is_written || is_dumped))
    PG_PUSH (arena, *requests, (struct pg_listing_request){ region, record });
}
