/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Whether an obligation that was not proved accuses the compiler.  A mistake
   here can give a false finding or lose one, but never a wrong `proved'.  */

#ifndef PHIGUARD_REFUTATION_H
#define PHIGUARD_REFUTATION_H

#include "core/refutation/source.h"
#include "core/search/search.h"

/* An obligation, as it would be put to the user.  */
struct pg_charge
{
  struct pg_obligation obligation;
  /* The rewrite is wrong wherever the goal is false.  Otherwise the goal is
     only one way for it to be right.  */
  bool is_necessary;
  /* Its witness tells how the path ends.  */
  bool is_about_whole_path;
  /* So many of the path's conditions come after an exception that ends it.  */
  unsigned n_skipped_conditions;
  /* The reason for `unknown' if only an unlikely state fails the goal.  */
  enum pg_reason lesser_reason;
  /* What goes wrong, unless the obligation has values.  If there is a SEQUEL,
     the place of its access goes between the two.  */
  const char *subject, *sequel;
};

/* Whether SYMBOL itself was given the flag PG_APPROXIMATE.  */
static inline bool
pg_is_approximation (const struct pg_term *symbol)
{
  return (symbol->attribute >> 96) & PG_APPROXIMATE;
}

/* charges.c  */

struct pg_charge pg_make_charge (struct pg_proof *proof,
				 const struct pg_obligation *obligation);

/* effects.c  */

/* Complete CHARGE, which is that the sides have different effects.  */
void pg_charge_with_effects (struct pg_run *run, struct pg_charge *charge);

/* Whether the old EVENT, which both sides have, may see a store that comes
   before it on either.  */
bool pg_may_see_stores (const struct pg_run *run,
			const struct pg_event *event);

/* storage.c  */

/* Complete CHARGE, which is about the claims of an access.  */
void pg_charge_with_access (struct pg_proof *proof, struct pg_charge *charge);

/* Whether the pass may know what is in memory, where the prover does not.  */
bool pg_may_know_contents (struct pg_proof *proof);

/* states.c  */

/* The approximations VALUE and IS_DEFINED are exact if CONDITION holds.  */
struct pg_pin
{
  struct pg_term *value, *is_defined, *condition;
};

/* A claim whose counterexamples are states that a program can be in, but for
   what is marked.  */
struct pg_states
{
  struct pg_claim claim;
  /* Those of its hypotheses that only say what is recorded or is likely; and
     those that only spell a value in a second way.  */
  pg_term_list facts, definitions;
  /* The terms that context was left out for.  */
  pg_term_list marked;
  PG_VECTOR (struct pg_pin) pins;
};

struct pg_states pg_find_states (struct pg_proof *proof,
				 const struct pg_charge *charge);

/* Whether NAME can be derived from an uninitialized variable.  */
bool pg_may_be_uninitialized (struct pg_run *run, enum pg_side side,
			      unsigned name);

/* Whether TERM has an input whose recorded range comes from an assumption that
   the old path goes round.  */
bool pg_is_under_assumption (struct pg_run *run, struct pg_term *term);

/* witness.c  */

/* Refute the region if CHARGE has a witness that stands, else make it
   `unknown', unless the answer is that Z3 could not tell.  If GUESS is not
   null, look only where that is true.  */
enum pg_answer pg_seek_witness (struct pg_proof *proof,
				const struct pg_charge *charge,
				struct pg_term *guess);

/* inputs.c  */

/* The terms whose values explain why CLAIM, made for CHARGE, fails.  Only
   once the finding is sure may they be chosen FOR_READER.  */
struct pg_example pg_plan_witness (struct pg_run *run,
				   const struct pg_charge *charge,
				   const struct pg_claim *claim,
				   bool for_reader);

/* What would make the inputs of EXAMPLE plausible, the most wanted first.  */
pg_term_list pg_list_wishes (struct pg_run *run,
			     const struct pg_example *example);

/* The latest stores in the memories that OBLIGATION compares, if it does.  */
pg_term_list pg_latest_stores (struct pg_run *run,
			       const struct pg_obligation *obligation);

/* The name that holds TERM, if that is an input or the current path loads it
   or gets it from an effect; else 0.  */
struct pg_input pg_name_for (const struct pg_run *run,
			     const struct pg_term *term);

static inline bool
pg_can_show (const struct pg_term *term)
{
  return term && term->width && term->width <= PG_MAX_CONSTANT_WIDTH;
}

/* wording.c  */

/* The compiler's answer to QUESTION about ITEM, or null.  */
const char *pg_ask_source (struct pg_run *run,
			   enum pg_source_question question,
			   struct pg_source_item item);

const char *pg_spell_witness (struct pg_run *run,
			      const struct pg_charge *charge,
			      const struct pg_example *example);

#endif
