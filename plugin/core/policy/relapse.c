/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Hiding an operand keeps its loop from being vectorised, so it takes evidence
   of a wrong idea that other passes may share.  */

#include "core/policy/relapse.h"

/* Whether REASON tells of a mistake in the pass's own editing of the code, or
   of a fact that it left stale.  */

static bool
is_slip (enum pg_reason reason)
{
  switch (reason)
    {
    case PG_USE_NOT_DOMINATED:
    case PG_USES_RELEASED_NAME:
    case PG_USES_UNDEFINED_NAME:
    case PG_DEFINES_TWICE:
    case PG_BREAKS_PHI:
    case PG_BREAKS_VIRTUAL_CHAIN:
    case PG_FALSE_RANGE:
    case PG_FALSE_LOOP_BOUND:
      return true;
    default:
      return false;
    }
}

bool
pg_may_relapse (const struct pg_rewrite *rewrite,
		const struct pg_judgement *judgement)
{
  /* A pass's own rule says nothing of other passes, and to sink a computation
     folds nothing.  */
  return (pg_is_finding (judgement->verdict) || judgement->has_candidate)
	 && judgement->verdict != PG_FORBIDDEN && rewrite->kind != PG_SINKING
	 && !is_slip (judgement->reason);
}
