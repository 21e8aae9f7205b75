/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Holding back a pass costs speed, so only a finding justifies it.  */

#include "core/guard/relapse.h"

bool
pg_may_relapse (const struct pg_imitator *imitator,
		const struct pg_record *record)
{
  enum pg_verdict verdict = record->judgement.verdict;
  /* A pass's own rule says nothing of other passes.  */
  if (!record->is_vetoed || !pg_is_finding (verdict)
      || verdict == PG_FORBIDDEN)
    return false;
  /* A crash leaves no rewrite to name.  */
  return !imitator->needs_store || record->rewrite == PG_STORE_SINKING
	 || record->rewrite == PG_OTHER_REWRITE;
}
