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

/* The violations in the reachable part of FN.  GCC leaves some overlaps that
   do no harm, so they are found only if CHECKS_OVERLAPS.  */
pg_violations pg_check_ssa (struct pg_arena *arena,
			    const struct pg_function *fn,
			    const struct pg_dominators *dominators,
			    bool checks_overlaps);

/* The rest is between ssa.c and liveness.c.  */
struct pg_checker
{
  struct pg_arena *arena;
  const struct pg_function *fn;
  const struct pg_dominators *dominators;
  /* The violations that each file has found.  */
  pg_violations found, conflicts;
  /* By name, null or the array of its partition.  That has, by block, the last
     name that was found to be live at its end.  */
  unsigned **live_out;
  pg_numbers pending;
};

void pg_find_partitions (struct pg_checker *checker, bool checks_overlaps);

/* NAME is in a partition, and its definition dominates the use given.  */
void pg_check_liveness (struct pg_checker *checker, unsigned name,
			unsigned block, unsigned index, unsigned edge_source);

#endif
