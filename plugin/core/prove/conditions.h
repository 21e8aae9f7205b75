/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The conditions that dominate the entry of a region.  */

#ifndef PHIGUARD_CONDITIONS_H
#define PHIGUARD_CONDITIONS_H

#include "core/prove/proof.h"

struct pg_way_in
{
  /* Edges that control takes before each visit, the nearest first.  */
  PG_VECTOR (const struct pg_edge *) edges;
  /* They go back to the start of the function.  */
  bool is_whole;
};

/* Look through at most LIMIT dominators.  */
struct pg_way_in pg_find_way_in (struct pg_proof *proof, unsigned limit);

/* Whether what chooses EDGE has to do with a name that the current claim
   mentions.  */
bool pg_edge_bears_on_claim (const struct pg_proof *proof,
			     const struct pg_edge *edge);

#endif
