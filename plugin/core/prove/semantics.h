/* The meaning of each operation, as terms.  */

#ifndef PHIGUARD_SEMANTICS_H
#define PHIGUARD_SEMANTICS_H

#include "core/ir/meaning.h"
#include "core/smt/term.h"

/* What can go wrong in an operation.  The old code is taken to be defined;
   it may well trap, but the new code may trap only if the old code does.  */
enum pg_hazard_kind
{
  PG_UNDEFINED,
  PG_TRAP,
  /* Overflow, underflow and rounding of floats, which are not modelled.  */
  PG_OTHER_TRAP,
  /* A pointer is outside its points-to set, which is not modelled.  */
  PG_STRAY_POINTER,
  PG_HAZARD_KINDS
};

struct pg_result
{
  struct pg_term *value;
  /* For each kind of hazard, the condition that avoids it; null if none.  */
  struct pg_term *safe_if[PG_HAZARD_KINDS];
  /* What the operation does if it is undefined.  */
  const char *reason;
  /* What the flags let the compiler take for granted; null if nothing.  */
  struct pg_term *granted;
};

/* Apply EXPR, which is no leaf, to the values ARGS of its operands.  MEMORY
   is needed only if EXPR reads it.  */
struct pg_result pg_apply (struct pg_terms *terms, const struct pg_expr *expr,
			   struct pg_term **args, struct pg_term *memory);

/* The parts of pg_apply.  The value is null if EXPR is not modelled.  */
struct pg_result pg_apply_integer (const struct pg_expr *expr,
				   struct pg_term **args);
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

struct pg_term *pg_is_nan (const struct pg_type *type, struct pg_term *value);

/* A signed integer that is ordered as the float VALUE is, with -0 below 0
   if SIGNED_ZEROS.  */
struct pg_term *pg_float_rank (struct pg_term *value, bool signed_zeros);

/* Whether FACTS are true of VALUE.  */
struct pg_term *pg_facts_hold (const struct pg_facts *facts,
			       struct pg_term *value);

/* Whether a comparison that is true for the pg_outcomes in WANTED is true,
   given which outcome it has.  */
struct pg_term *pg_has_outcome (unsigned wanted, struct pg_term *less,
				struct pg_term *equal,
				struct pg_term *greater);

#endif
