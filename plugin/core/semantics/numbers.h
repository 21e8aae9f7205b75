/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The meaning of operations on integers and IEEE floats.  */

#ifndef PHIGUARD_NUMBERS_H
#define PHIGUARD_NUMBERS_H

#include "core/semantics/semantics.h"

/* As pg_apply; the value is null if EXPR is not modelled.  */
struct pg_result pg_apply_integer (const struct pg_expr *expr,
				   struct pg_term **args);
struct pg_result pg_apply_float (const struct pg_expr *expr,
				 struct pg_term **args);

/* Whether a comparison that is true for the pg_outcomes in WANTED is true,
   given which outcome it has.  */
struct pg_term *pg_has_outcome (unsigned wanted, struct pg_term *less,
				struct pg_term *equal,
				struct pg_term *greater);

struct pg_term *pg_swap_bytes (struct pg_term *a);

/* Whether adding the signed OFFSET keeps POINTER within the address space.  */
struct pg_term *pg_does_not_wrap (struct pg_term *pointer,
				  struct pg_term *offset);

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

/* Whether VALUE is a signalling NaN.  Even without -fsignaling-nans, a float
   that the program does not use may have the bits of one.  */
struct pg_term *pg_is_signalling (const struct pg_type *type,
				  struct pg_term *value);

static inline enum pg_hazard_kind
pg_trap_of_signalling (const struct pg_type *type)
{
  return type->has_signalling_nans ? PG_TRAP : PG_SIGNALLING_TRAP;
}

struct pg_term *pg_is_nan (const struct pg_type *type, struct pg_term *value);

/* A signed integer that is ordered as the float VALUE is, with -0 below 0
   if SIGNED_ZEROS.  */
struct pg_term *pg_float_rank (struct pg_term *value, bool signed_zeros);

#endif
