/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A loop's recorded bound counts the back edges taken since it was entered.
   It stays true if, on every path, the new code takes a back edge only where
   the old code did, and enters the loop afresh wherever the old code did.
   This breaks it, since the inner loop is still said to repeat only once:

     for (;;)                              for (i = 0;; i ^= 1)
       for (i = 0; i < 2; i++)     =>        ;  */

#include "core/refinement/rules.h"

static bool
has_crossing (const struct pg_trace *trace, struct pg_crossing wanted)
{
  PG_FOR_EACH (crossing, trace->crossings)
    if (crossing->loop == wanted.loop
	&& crossing->is_from_inside == wanted.is_from_inside)
      return true;
  return false;
}

/* Whether the old path took a back edge of a loop that may be endless.  */

static bool
repeats_endless_loop (const struct pg_run *run)
{
  const struct pg_function *before = run->change->functions[PG_BEFORE];
  PG_FOR_EACH (crossing, run->traces[PG_BEFORE].crossings)
    if (crossing->is_from_inside && !before->loops[crossing->loop].is_finite)
      return true;
  return false;
}

bool
pg_check_crossing (struct pg_proof *proof, unsigned index)
{
  const struct pg_run *run = proof->run;
  const struct pg_trace *old = &run->traces[PG_BEFORE],
			*new = &run->traces[PG_AFTER];
  const struct pg_function *after = run->change->functions[PG_AFTER];
  bool is_new = index < new->crossings.length;
  struct pg_crossing crossing
    = is_new ? new->crossings.at[index]
	     : old->crossings.at[index - new->crossings.length];
  bool runs_longer
    = is_new
	? crossing.is_from_inside && !has_crossing (old, crossing)
	: !crossing.is_from_inside && !has_crossing (new, crossing)
	    && pg_loop_contains (after, crossing.loop, new->state.exit_block);
  if (!runs_longer)
    return true;
  const struct pg_loop *loop = &after->loops[crossing.loop];
  if (loop->header == PG_NONE
      || !(loop->has_bound || (loop->is_finite && repeats_endless_loop (run))))
    return true;
  return pg_require (
    proof, &(struct pg_obligation){ pg_truth (&proof->run->terms, false),
				    loop->has_bound ? PG_FALSE_LOOP_BOUND
						    : PG_FALSE_FINITE_LOOP,
				    .loop = crossing.loop });
}
