/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What is known at the entry of a region.  */

#ifndef PHIGUARD_CONTEXT_H
#define PHIGUARD_CONTEXT_H

#include "core/prove/proof.h"

/* How many definitions to unfold, and as many conditions to assume; and how
   far up to look for those.  */
struct pg_reach
{
  unsigned definitions, dominators;
};

/* Add to CLAIM what is known at the entry about its symbols, within REACH.
   Return false if something that the compiler may know was left out.  */
bool pg_add_context (struct pg_proof *proof, struct pg_claim *claim,
		     struct pg_reach reach);

/* Whether the code at POSITION on SIDE runs before each visit of the entry. */
bool pg_precedes_entry (const struct pg_proof *proof, enum pg_side side,
			struct pg_position position);

#endif
