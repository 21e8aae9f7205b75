/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Whether the bits of a value are a value of its type.  */

#ifndef PHIGUARD_VALIDITY_H
#define PHIGUARD_VALIDITY_H

#include "core/prove/evaluate.h"

/* Whether loading PLACE can give bits that are no value of its type.  */
bool pg_may_hold_invalid (const struct pg_place *place);

/* Whether VALUE, an input, was given a value; null if it must have been.  */
struct pg_term *pg_is_initialised (struct pg_proof *proof,
				   struct pg_term *value);

/* Whether NAME is valid on the current path of SIDE; null if it must be.  */
struct pg_term *pg_validity_of_name (struct pg_proof *proof, enum pg_side side,
				     unsigned name);

/* The same for VALUE, an input.  */
struct pg_term *pg_validity_of_input (struct pg_proof *proof,
				      struct pg_term *value);

/* The same for VALUE, which EXPR has just given on the path.  */
struct pg_term *pg_validity_of_result (struct pg_scope *scope,
				       const struct pg_expr *expr,
				       struct pg_term *value);

#endif
