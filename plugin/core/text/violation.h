/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Violations of SSA form, in words.  */

#ifndef PHIGUARD_VIOLATION_H
#define PHIGUARD_VIOLATION_H

#include "core/ir/meaning.h"
#include "core/ir/ssa.h"
#include "core/text/verdicts.h"

/* NAME as GCC's dumps spell it.  */
const char *pg_spell_name (struct pg_arena *arena,
			   const struct pg_oracle *oracle, enum pg_side side,
			   unsigned name);

/* A shortest path from the entry to TARGET that does not pass through AVOIDED
   on the way, which may be PG_NONE.  Empty if there is none.  */
pg_numbers pg_path_avoiding (struct pg_arena *arena,
			     const struct pg_function *fn, unsigned target,
			     unsigned avoided);

/* A refutation by VIOLATION, found in FN, the function after the pass.  */
struct pg_judgement
pg_explain_violation (struct pg_arena *arena, const struct pg_function *fn,
		      const struct pg_oracle *oracle,
		      const struct pg_violation *violation);

#endif
