/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Follows uninitialised values through the PHIs of the old code.  That code is
   taken to be defined, so a value that a statement has used is initialised
   from there on.  */

#include "core/prove/uninitialised.h"

static bool
is_used_before (const struct pg_change *change, unsigned name,
		struct pg_position point)
{
  for (const struct pg_use *use = change->uses[name]; use; use = use->next)
    if (!use->edge
	&& (use->position.block == point.block
	      ? use->position.index < point.index
	      : pg_dominates (&change->dominators[PG_BEFORE],
			      use->position.block, point.block)))
      return true;
  return false;
}

const bool *
pg_find_uninitialised (const struct pg_change *change)
{
  const struct pg_function *fn = change->functions[PG_BEFORE];
  bool *may_be = PG_NEW (change->arena, bool, fn->n_names);
  pg_numbers found = { 0 };
  for (unsigned name = 1; name < fn->n_names; name++)
    if (fn->names[name].is_uninitialised)
      {
	may_be[name] = true;
	PG_PUSH (change->arena, found, name);
      }
  for (unsigned i = 0; i < found.length; i++)
    for (const struct pg_use *use = change->uses[found.at[i]]; use;
	 use = use->next)
      {
	if (!use->edge)
	  continue;
	unsigned result
	  = fn->blocks[use->position.block].phis[use->position.index].result;
	struct pg_position end = { use->edge->source, PG_NONE, false };
	if (may_be[result] || is_used_before (change, found.at[i], end))
	  continue;
	may_be[result] = true;
	PG_PUSH (change->arena, found, result);
      }
  return may_be;
}

bool
pg_may_be_uninitialised (const struct pg_proof *proof, unsigned name)
{
  return proof->may_be_uninitialised[name]
	 && !is_used_before (proof->change, name, proof->entry[PG_BEFORE]);
}
