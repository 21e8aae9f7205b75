/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The meaning of operations on IEEE floats.  */

#ifndef PHIGUARD_FLOAT_H
#define PHIGUARD_FLOAT_H

#include "core/prove/semantics.h"

/* As pg_apply; the value is null if EXPR is not modelled.  */
struct pg_result pg_apply_float (const struct pg_expr *expr,
				 struct pg_term **args);

/* One value for all those of TYPE that count as the same as VALUE: for all
   NaNs, and for both zeros if their sign does not matter.  */
struct pg_term *pg_canonical (const struct pg_type *type,
			      struct pg_term *value);

/* The same, but keeping the bits of a NaN if the flags make them matter.  */
struct pg_term *pg_observable (const struct pg_type *type,
			       struct pg_term *value);

/* Whether VALUE is one that the flags allow a float of TYPE to have.  */
struct pg_term *pg_is_allowed_float (const struct pg_type *type,
				     struct pg_term *value);

/* Whether VALUE, a signed integer or a float, has no sign that matters or is
   a NaN.  */
struct pg_term *pg_is_not_negative (const struct pg_type *type,
				    struct pg_term *value);

/* Whether VALUE is a signalling NaN, and the flags make that matter.  */
struct pg_term *pg_is_signalling (const struct pg_type *type,
				  struct pg_term *value);

struct pg_term *pg_is_nan (const struct pg_type *type, struct pg_term *value);

/* A signed integer that is ordered as the float VALUE is, with -0 below 0
   if SIGNED_ZEROS.  */
struct pg_term *pg_float_rank (struct pg_term *value, bool signed_zeros);

#endif
