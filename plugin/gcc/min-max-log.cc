/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The number of a rewrite is twice its index in a list, plus one if it was
   made in a link.  */

#include "gcc/min-max-log.h"

#include "gcc/diagnostics.h"
#include "gcc/run/crash.h"

namespace phiguard
{

namespace
{

struct rewrite
{
  const char *pass;
  location_t location;
  pg_shape shape;
};

vec<rewrite> rewrites;

/* The rewrite in CHANGE by which PASS put STMT into BLOCK.  */

rewrite
find_rewrite (const char *pass, const pg_change &change, unsigned block,
	      const gimple *stmt)
{
  const pg_block *old = &change.functions[PG_BEFORE]->blocks[block];
  for (unsigned i = 0; !change.is_by_statement && i < change.regions.length;
       i++)
    {
      const pg_rewrites &made = change.regions.at[i].rewrites;
      for (unsigned j = 0; j < made.length; j++)
	if (made.at[j].block == block)
	  return { pass, location_of (pg_last_stmt (old)), made.at[j].shape };
    }
  return { pass, gimple_location (stmt), {} };
}

} // namespace

gcov_type
number_min_max (const char *pass, const pg_change &change, unsigned block,
		const gimple *stmt)
{
  rewrite source = find_rewrite (pass, change, block, stmt);
  /* The location's block may be collected.  */
  source.location = LOCATION_LOCUS (source.location);
  rewrites.safe_push (source);
  return 2 * (rewrites.length () - 1) + in_lto_p;
}

void
report_min_max (gcov_type number, const gimple *stmt, bool is_vetoed)
{
  /* A link has no list of what the compile's early passes did.  */
  rewrite source = { "phiopt1", gimple_location (stmt), {} };
  if (number % 2 == in_lto_p && number / 2 < rewrites.length ())
    source = rewrites[number / 2];

  nonfatally ([&] {
    pg_record record = start_record (source.pass, source.location);
    record.shape = source.shape;
    record.rewrite = PG_MIN_MAX_REWRITE;
    record.judgement.verdict = PG_UNKNOWN;
    record.judgement.reason = PG_CHANGES_PROVENANCE;
    record.is_vetoed = is_vetoed;
    submit (record);
  });
}

} // namespace phiguard
