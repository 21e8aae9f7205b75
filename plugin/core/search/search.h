/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The search for a proof.  It only proposes what to assume and to run again,
   so a mistake here can lose a proof, but cannot give one.  */

#ifndef PHIGUARD_SEARCH_H
#define PHIGUARD_SEARCH_H

#include "core/refinement/refinement.h"

/* A switch that the block of the entry has on just one SIDE, unless OUTLINE is
   null.  */
struct pg_choice_of_cases
{
  enum pg_side side;
  const struct pg_outline *outline;
  struct pg_term *index;
  pg_ways ways;
};

/* The DATA of a pg_strategy that uses this layer.  Each table is by name, and
   has the current stamp for a name that has been met.  */
struct pg_search
{
  unsigned *context_stamps, context_stamp;
  unsigned *prelude_stamps[PG_SIDES], prelude_stamp;
  struct pg_choice_of_cases choice;
};

struct pg_search pg_new_search (const struct pg_change *change);

/* Choose the preludes of the current entry.  */
void pg_plan_preludes (struct pg_proof *proof);

/* The same for the stores that are run again.  */
void pg_plan_earlier_stores (struct pg_proof *proof);

/* Look for a switch that the pass made or removed at the current entry.  */
void pg_plan_cases (struct pg_proof *proof);

/* At most how many cases the paths are split into for a switch in block B.  */
unsigned pg_count_cases (const struct pg_change *change, unsigned b);

/* The constant that TERM is in the current case, or null.  */
struct pg_term *pg_fold_in_case (struct pg_proof *proof, struct pg_term *term);

/* These are the members of a pg_strategy.  */
pg_ways pg_propose_cases (struct pg_proof *proof);
bool pg_propose_shortcuts (struct pg_proof *proof, const struct pg_stmt *stmt,
			   unsigned first, struct pg_shortcuts *known);
void pg_propose_partners (struct pg_proof *proof);

/* How far to look for context.  */
struct pg_reach
{
  /* How many definitions to unfold, and as many conditions to assume; and how
     far up to look for those.  */
  unsigned definitions, dominators;
  /* Take PHIs for choices among their arguments.  */
  bool includes_phis;
  /* Also look at what earlier statements did with the inputs.  */
  bool includes_users;
  /* Go over the conditions again while that brings in more, and say what loads
     found in memory.  */
  bool is_thorough;
};

extern const struct pg_reach pg_full_reach;

struct pg_gathered
{
  struct pg_context *context;
  /* The inputs that it mentions, and those of them that are PHIs which it does
     not pin down.  */
  pg_term_list inputs, open_phis;
  /* The inputs and objects about which the function says more.  */
  pg_term_list left_out;
  /* Its hypotheses that only say what is recorded about an input.  */
  pg_term_list facts;
};

/* GIVEN, and what is known at the entry, within REACH, about its symbols and
   those of OTHERS, which may be null.  */
struct pg_gathered pg_gather_context (struct pg_proof *proof,
				      const struct pg_context *given,
				      struct pg_reach reach,
				      const pg_term_list *others);

/* Alias analysis is asked about each pair of at most so many accesses.  */
enum
{
  PG_MAX_ALIASED_ACCESSES = 64
};

/* OBLIGATION with all that the path says.  */
struct pg_context *pg_context_of_path (struct pg_proof *proof,
				       const struct pg_obligation *obligation);

/* Try QUESTION without Z3, and return whether it holds.  */
bool pg_search_quickly (struct pg_proof *proof, struct pg_question *question);

/* Try it with Z3.  */
enum pg_answer pg_search_with_solver (struct pg_proof *proof,
				      struct pg_question *question);

/* Pay for a question to Z3 that had the given ANSWER, and return that.  */
enum pg_answer pg_pay_solver (struct pg_proof *proof, enum pg_answer answer);

/* Whether A, which may be null, is spelt to start where B does.  */
static inline bool
pg_same_start (const struct pg_place *a, const struct pg_place *b)
{
  return a && a->offset == b->offset && pg_same_expr (a->base, b->base);
}

#endif
