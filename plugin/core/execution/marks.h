/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which symbols are marked PG_APPROXIMATE, because the compiler knows more of
   them than the model does.  Marks decide whether a witness stands.  To a
   proof, a symbol is just as arbitrary with a mark as without.  */

#ifndef PHIGUARD_MARKS_H
#define PHIGUARD_MARKS_H

#include "core/ir/meaning.h"

/* Whether the compiler knows more about the result than MEANING tells.  */
static inline bool
pg_hides_result (const struct pg_meaning *meaning)
{
  return meaning->is_builtin || meaning->is_unmodelled
	 || (meaning->value && meaning->value->operation == PG_UNMODELLED);
}

/* Whether it knows what an effect with MEANING leaves alone in memory.  */
static inline bool
pg_hides_writes (const struct pg_meaning *meaning)
{
  return meaning->is_builtin || meaning->is_unmodelled
	 || meaning->is_volatile_access || meaning->may_throw;
}

#endif
