/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Holding back a pass costs speed, so only a finding justifies it.  */

#include "core/policy/relapse.h"

/* Whether REASON tells of a mistake in the pass's own editing of the code, and
   not of a wrong idea that another pass could have too.  */

static bool
is_editing_mistake (enum pg_reason reason)
{
  return reason == PG_USE_NOT_DOMINATED || reason == PG_USES_RELEASED_NAME
	 || reason == PG_USES_UNDEFINED_NAME || reason == PG_DEFINES_TWICE
	 || reason == PG_BREAKS_PHI || reason == PG_BREAKS_VIRTUAL_CHAIN;
}

bool
pg_may_relapse (const struct pg_similar_pass *similar,
		const struct pg_record *record)
{
  enum pg_verdict verdict = record->judgement.verdict;
  /* A pass's own rule says nothing of other passes.  */
  if (!record->is_vetoed || !pg_is_finding (verdict) || verdict == PG_FORBIDDEN
      || is_editing_mistake (record->judgement.reason))
    return false;
  /* A crash leaves no rewrite to name.  */
  return !similar->needs_store || record->rewrite == PG_STORE_SINKING
	 || record->rewrite == PG_OTHER_REWRITE;
}
