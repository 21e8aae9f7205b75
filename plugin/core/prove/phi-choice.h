/* SPDX-License-Identifier: GPL-3.0-or-later */
/* PHIs and branches outside the region, as terms.  */

#ifndef PHIGUARD_PHI_CHOICE_H
#define PHIGUARD_PHI_CHOICE_H

#include "core/prove/evaluate.h"

/* The condition under which EDGE is taken; null if that is not modelled.  */
struct pg_term *pg_edge_condition (struct pg_scope *scope,
				   const struct pg_edge *edge);

/* The value of the PHI that defines NAME, as a choice by the branches that
   lead to it; null if that is not a simple one.  */
struct pg_term *pg_phi_as_choice (struct pg_scope *scope, unsigned name);

#endif
