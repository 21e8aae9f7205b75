/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What may be assumed to prove an obligation.  The search for a proof only
   proposes: each function here checks that what it is asked to assume is true,
   and otherwise does nothing.  */

#ifndef PHIGUARD_CONTEXT_H
#define PHIGUARD_CONTEXT_H

#include "core/context/past.h"

/* Something to prove on the current path.  */
struct pg_obligation
{
  struct pg_term *goal;
  enum pg_reason reason;
  unsigned phase;
  enum pg_hazard_kind kind;

  /* The rest says what it is about, for a witness; each may be null or 0.  */
  const struct pg_type *type;
  struct pg_term *values[PG_SIDES];
  /* A name, a loop, or which value of the old EVENT.  */
  unsigned name, loop, index;
  const struct pg_event *event;
  /* A new access, and those of its claims that nothing shows.  */
  const struct pg_access *access;
  unsigned claims;
};

/* An obligation with some of what is true where it stands.  */
struct pg_context;

struct pg_context *pg_new_context (struct pg_past *past,
				   const struct pg_obligation *obligation);
const struct pg_obligation *
pg_obligation_of (const struct pg_context *context);
const struct pg_claim *pg_claim_of (const struct pg_context *context);

/* Assume all that OTHER does, if that is for the same obligation.  */
void pg_assume_context (struct pg_context *context,
			const struct pg_context *other);

/* Assume the latest LIMIT conditions of the path, and that the old code avoids
   its latest LIMIT hazards.  */
void pg_assume_path (struct pg_context *context, unsigned limit);

/* Whether that may include HAZARD, of the old code.  */
static inline bool
pg_can_assume (const struct pg_hazard *hazard,
	       const struct pg_obligation *obligation)
{
  return hazard->phase <= obligation->phase
	 && pg_can_excuse (hazard->kind, obligation->kind);
}

/* Assume that accesses number FIRST and SECOND of the old trace are apart, if
   alias analysis says so.  */
void pg_assume_no_alias (struct pg_context *context, unsigned first,
			 unsigned second);

/* Assume that each name of a prelude has its value at the entry too.  */
void pg_assume_preludes (struct pg_context *context);

/* Assume that INPUT is what its definition on SIDE gives, and return whether
   that could be done.  */
bool pg_assume_definition (struct pg_context *context, enum pg_side side,
			   struct pg_term *input);

/* The same for an INPUT that a PHI defines.  */
struct pg_choice pg_assume_phi (struct pg_context *context,
				struct pg_term *input);

/* Assume what SIDE records about INPUT, and what its type implies, unless
   these are in doubt.  Return whether they were not.  */
bool pg_assume_facts (struct pg_context *context, enum pg_side side,
		      struct pg_term *input);

/* Assume that INPUT is not negative, if its definitions show that.  */
void pg_assume_sign (struct pg_context *context, struct pg_term *input);

/* Assume that the old statement of USE was defined and, if that is asked, did
   not trap.  Return false if a call may since have cleared its trap.  */
bool pg_assume_use (struct pg_context *context, const struct pg_use *use);

/* Assume that control took EDGE, of the new code, and return whether that
   could be done.  */
bool pg_assume_edge (struct pg_context *context, const struct pg_edge *edge);

/* Assume that the object at ADDRESS is aligned and lies clear of address 0; or
   if OTHER is not null, clear of that object.  */
void pg_assume_object (struct pg_context *context, struct pg_term *address,
		       struct pg_term *other);

#endif
