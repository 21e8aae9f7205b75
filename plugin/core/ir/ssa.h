/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Checks that a function is in valid SSA form.  */

#ifndef PHIGUARD_SSA_H
#define PHIGUARD_SSA_H

#include "core/ir/dominance.h"

enum pg_violation_kind
{
  /* A path from the entry reaches the use and avoids the definition.  */
  PG_NOT_DOMINATED,
  PG_RELEASED_NAME,
  PG_NO_DEFINITION,
  PG_SECOND_DEFINITION,
  /* A PHI has not exactly one argument for each incoming edge.  */
  PG_WRONG_ARITY,
  /* A virtual operand is not the latest state of memory.  */
  PG_STALE_MEMORY,
  /* NAME is live where OTHER is defined, and abnormal edges coalesce them.  */
  PG_ABNORMAL_OVERLAP
};

struct pg_violation
{
  enum pg_violation_kind kind;
  unsigned name, other;
  /* The block at fault, and for a PHI argument the source of its edge.  */
  unsigned block, edge_source;
};

typedef PG_VECTOR (struct pg_violation) pg_violations;

/* All violations in the reachable part of FN, other than overlaps.  */
pg_violations pg_check_ssa (struct pg_arena *arena,
			    const struct pg_function *fn,
			    const struct pg_dominators *dominators);

/* Add to FOUND the overlaps among names coalesced with one in SUSPECTS.  */
void pg_check_overlaps (struct pg_arena *arena, const struct pg_function *fn,
			const pg_numbers *suspects, pg_violations *found);

#endif
