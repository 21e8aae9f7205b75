/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The new code must be defined wherever the old code is, trap only where that
   does, and keep true what is recorded about it.  This is not, if N is 0:

     if (x != 0)
       r = x / n;          =>          r = x / n;  */

#include "core/refinement/rules.h"

/* Whether the OLD trace has the very same hazard.  It may come after an access
   that throws: an operation that can trap would throw too, and be an event,
   and the result of another is lost with the exception.  */

static bool
has_twin (const struct pg_trace *old, const struct pg_hazard *hazard)
{
  for (unsigned i = old->hazards.length; i-- > 0;)
    {
      const struct pg_hazard *twin = &old->hazards.at[i];
      if (twin->safe_if == hazard->safe_if
	  && twin->phase - twin->n_faults <= hazard->phase - hazard->n_faults
	  && pg_can_excuse (twin->kind, hazard->kind))
	return true;
    }
  return false;
}

bool
pg_check_hazard (struct pg_proof *proof, unsigned index)
{
  const struct pg_trace *old = &proof->run->traces[PG_BEFORE];
  const struct pg_hazard *hazard
    = &proof->run->traces[PG_AFTER].hazards.at[index];
  /* A name that was uninitialized on this path had no range there.  */
  if (hazard->name && old->values[hazard->name]
      && pg_is_uninitialized (old->values[hazard->name]->bits))
    return true;
  return has_twin (old, hazard)
	 || pg_require (
	   proof, &(struct pg_obligation){ hazard->safe_if, hazard->reason,
					   hazard->phase, hazard->kind,
					   .name = hazard->name });
}
