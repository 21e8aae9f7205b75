/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The meaning of each operation, as terms.  */

#ifndef PHIGUARD_SEMANTICS_H
#define PHIGUARD_SEMANTICS_H

#include "core/base/verdict.h"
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
  /* What is recorded about a name is false where it is used, or where it is
     defined.  Either can happen in old code that is defined.  */
  PG_FALSE_AT_USE,
  PG_FALSE_AT_DEFINITION,
  /* A call that is free of side effects would leave memory in another state if
     it never returned.  */
  PG_MEMORY_AT_CALL,
  PG_HAZARD_KINDS
};

/* Whether the old code's avoiding a hazard of OLD_KIND may be assumed to show
   that the new code avoids one of NEW_KIND.  */
bool pg_can_excuse (enum pg_hazard_kind old_kind,
		    enum pg_hazard_kind new_kind);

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

/* Whether a comparison that is true for the pg_outcomes in WANTED is true,
   given which outcome it has.  */
struct pg_term *pg_has_outcome (unsigned wanted, struct pg_term *less,
				struct pg_term *equal,
				struct pg_term *greater);

#endif
