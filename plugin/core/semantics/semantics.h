/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The meaning of operations, types and recorded facts, as terms.  */

#ifndef PHIGUARD_SEMANTICS_H
#define PHIGUARD_SEMANTICS_H

#include "core/base/verdict.h"
#include "core/ir/meaning.h"
#include "core/smt/term.h"

/* What can go wrong in a statement.  The old code is taken to be defined.  It
   may well run into the others, but the new code may only if the old does.  */
enum pg_hazard_kind
{
  PG_UNDEFINED,
  PG_TRAP,
  /* The trap of a signalling NaN, where the flags say that the program has
     none.  */
  PG_SIGNALLING_TRAP,
  /* Overflow, underflow and rounding of floats, which are not modelled.  */
  PG_OTHER_TRAP,
  /* A pointer is outside its points-to set, which is not modelled.  */
  PG_STRAY_POINTER,
  /* A name gets a value that its recorded range or its type excludes.  */
  PG_FALSE_FACT,
  /* A call that is free of side effects would leave memory in another state if
     it never returned.  */
  PG_MEMORY_AT_CALL,
  PG_HAZARD_KINDS
};

static inline bool
pg_is_trap (enum pg_hazard_kind kind)
{
  return kind == PG_TRAP || kind == PG_SIGNALLING_TRAP
	 || kind == PG_OTHER_TRAP;
}

/* Whether the old code's avoiding a hazard of OLD_KIND may be assumed to show
   that the new code avoids one of NEW_KIND.  */
static inline bool
pg_can_excuse (enum pg_hazard_kind old_kind, enum pg_hazard_kind new_kind)
{
  return old_kind == PG_UNDEFINED || old_kind == new_kind
	 || (old_kind == PG_TRAP && pg_is_trap (new_kind));
}

/* A and B, where null stands for true.  */
static inline struct pg_term *
pg_both (struct pg_term *a, struct pg_term *b)
{
  struct pg_term *both = a && b ? pg_and (a, b) : a ? a : b;
  return both && pg_is (both, 1) ? NULL : both;
}

/* Whether PREMISE, where null stands for true, implies CONCLUSION.  */
static inline struct pg_term *
pg_implies (struct pg_term *premise, struct pg_term *conclusion)
{
  return premise ? pg_or (pg_not (premise), conclusion) : conclusion;
}

struct pg_result
{
  struct pg_term *value;
  /* For each kind of hazard, the condition that avoids it; null if none.  */
  struct pg_term *safe_if[PG_HAZARD_KINDS];
  /* What the operation does if it is undefined.  */
  enum pg_reason reason;
  /* What the flags let the compiler take for granted; null if nothing.  */
  struct pg_term *granted;
};

/* Apply EXPR, which is no leaf, to the values ARGS of its operands.  MEMORY
   is needed only if EXPR reads it.  */
struct pg_result pg_apply (struct pg_terms *terms, const struct pg_expr *expr,
			   struct pg_term **args, struct pg_term *memory);

/* Whether the recorded FACTS, and the bounds of their type, are true of VALUE;
   null if there are none.  */
struct pg_term *pg_facts_hold (const struct pg_facts *facts,
			       struct pg_term *value);

/* Whether VALUE is within the bounds of TYPE, and a float that the flags
   allow; null if it must be.  */
struct pg_term *pg_fits_type (const struct pg_type *type,
			      struct pg_term *value);

/* Whether some bits are no value of TYPE, though they are as many.  */
bool pg_is_restricted_type (const struct pg_type *type);

/* Whether loading PLACE gives bits that its value does not show.  Those of a
   table's constants are right.  */
static inline bool
pg_loads_spare_bits (const struct pg_place *place)
{
  return place->type->has_spare_bits && place->size > place->type->width
	 && !pg_is_in_table (place);
}

#endif
