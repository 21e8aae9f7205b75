/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Records in a sentence, one at a time and in total.  */

#ifndef PHIGUARD_SUMMARY_H
#define PHIGUARD_SUMMARY_H

#include "core/report/record.h"

/* What happened to the rewrite or the pass in RECORD.  A compile that
   IS_STOPPED by a finding has no use for hearing that it was undone.  */
const char *pg_summarise (struct pg_arena *arena,
			  const struct pg_record *record, bool is_stopped);

struct pg_totals
{
  unsigned by_verdict[PG_VERDICTS], by_shape[PG_SHAPE_KINDS];
  unsigned rewrites, vetoed, solved, skipped;
};

void pg_add_to_totals (struct pg_totals *totals,
		       const struct pg_record *record);
const char *pg_spell_totals (struct pg_arena *arena,
			     const struct pg_totals *totals);

#endif
