/* SPDX-License-Identifier: GPL-3.0-or-later */
/* PHIs and branches outside the region, as terms.  */

#ifndef PHIGUARD_PHI_CHOICE_H
#define PHIGUARD_PHI_CHOICE_H

#include "core/prove/evaluate.h"

/* The condition under which EDGE is taken; null if that is not modelled.  */
struct pg_term *pg_edge_condition (struct pg_scope *scope,
				   const struct pg_edge *edge);

/* A PHI as a choice among its arguments.  */
struct pg_choice
{
  /* Null if it takes a value from an earlier round of a loop, or has too many
     arguments.  */
  struct pg_term *value;
  /* Whether the argument chosen was initialised.  */
  struct pg_term *is_set;
  /* The choice is made by the branches that lead to it, from FIRST_BRANCH on,
     whose hazards are added to the scope.  Otherwise it is arbitrary.  */
  bool is_exact;
  struct pg_position first_branch;
};

struct pg_choice pg_phi_as_choice (struct pg_scope *scope, unsigned name);

/* What is true of VALUE, the result of the PHI that defines NAME, because of
   what is recorded about each argument; null if nothing.  */
struct pg_term *pg_facts_from_arguments (struct pg_scope *scope, unsigned name,
					 struct pg_term *value);

/* Whether the arguments of the PHI that defines NAME leave it any value.  */
bool pg_is_free_phi (const struct pg_proof *proof, enum pg_side side,
		     unsigned name);

#endif
