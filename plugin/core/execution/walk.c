/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The one walker of definitions.  A name that is met again is taken to have
   the property, which is an induction over the execution:

     i_1 = PHI <0, i_2>;
     i_2 = i_1 + 1;

   Here i_2 is not negative if i_1 is not, nor i_1 if the earlier i_2 was not.
 */

#include "core/execution/values.h"

bool
pg_walk_name (struct pg_walk *walk, unsigned name)
{
  PG_FOR_EACH (assumed, walk->assumed)
    if (*assumed == name)
      return true;
  if (!walk->fuel)
    return false;
  walk->fuel--;
  unsigned length = walk->assumed.length;
  PG_PUSH (&walk->run->arena, walk->assumed, name);
  if (walk->holds (walk, name))
    return true;
  walk->assumed.length = length;
  return false;
}

bool
pg_walk_operands (struct pg_walk *walk, unsigned name)
{
  const struct pg_function *fn = walk->run->change->functions[walk->side];
  const struct pg_phi *phi = pg_defining_phi (fn, name);
  const struct pg_stmt *stmt = pg_defining_stmt (fn, name);
  for (unsigned i = 0; phi && i < phi->n_arguments; i++)
    if (phi->arguments[i].name && !pg_walk_name (walk, phi->arguments[i].name))
      return false;
  for (unsigned i = 0; stmt && i < stmt->n_uses; i++)
    if (!pg_walk_name (walk, stmt->uses[i]))
      return false;
  return true;
}

const struct pg_expr *
pg_defining_expr (const struct pg_change *change, enum pg_side side,
		  unsigned name)
{
  const struct pg_stmt *stmt
    = pg_defining_stmt (change->functions[side], name);
  return stmt ? pg_meaning_of (change, stmt)->value : NULL;
}
