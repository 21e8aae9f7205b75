/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What this layer asks of core/advice: what to try, in what order, and how
   hard.  No answer can make a false claim hold.  */

#ifndef PHIGUARD_ADVICE_H
#define PHIGUARD_ADVICE_H

#include "core/smt/bdd.h"
#include "core/smt/claim.h"

/* How far each way of proving goes.  */
enum
{
  /* Identities that rebuild a whole argument apply only to shallow ones, since
     shared terms would otherwise be visited exponentially often.  */
  PG_SHALLOW = 5,

  /* For the fast path.  */
  PG_FAST_PATH_FUEL = 6000,
  PG_MAX_SPLITS = 7,

  /* For polynomials.  */
  PG_ALGEBRA_FUEL = 50000,
  PG_MAX_FACTORS = 16,
  PG_MAX_ALGEBRA_DEPTH = 2000,

  /* For decision diagrams.  */
  PG_NORMALISING_FUEL = 2000,
  PG_MAX_DIAGRAM_DEPTH = 200,
  /* So many levels of a conjunction are taken apart into facts.  */
  PG_FACT_DEPTH = 6,
  /* To compare two leaves may mean to translate one of them again.  */
  PG_MAX_NESTED_COMPARISONS = 24,
  /* For a remainder, and for a factor without its powers of two.  */
  PG_MAX_DIVISOR = 256,
  PG_MAX_ODD_FACTOR = 32,
  /* So many bits at the top of a factor do not count towards that.  */
  PG_FREE_TOP_BITS = 6
};

/* Whether A comes after B in the order of the arguments of a commutative
   operator: constants last, before them what else has no symbol, and otherwise
   by age.  */
static inline bool
pg_goes_second (const struct pg_term *a, const struct pg_term *b)
{
  if (pg_is_constant (a) || pg_is_constant (b))
    return !pg_is_constant (b);
  if ((a->flags ^ b->flags) & PG_VARIES)
    return b->flags & PG_VARIES;
  return a->id > b->id;
}

struct pg_assumptions;

/* An undecided term to split CLAIM on, or null.  */
struct pg_term *pg_find_test (struct pg_assumptions *assumed,
			      const struct pg_claim *claim);

/* A hash of TERMS that does not depend on what their symbols are called.  */
uint64_t pg_fingerprint (pg_term_list terms);

/* What a look at some facts says about their diagrams.  */
struct pg_survey
{
  /* The loads, and the facts that say what one of them found.  */
  pg_term_list loads, findings;
  /* By term id, whether it is in the count of a shift.  */
  bool *is_count;
  /* The facts, each null once it has been taken.  */
  pg_term_list facts;
  unsigned steps_given, steps_left;
  /* How many more facts may be taken that have nothing to do with the rest. */
  unsigned starts_left;
  uint64_t fingerprint;
};

/* FACTS are those of a counterexample to CLAIM.  */
struct pg_survey pg_survey_facts (struct pg_arena *arena, pg_term_list facts,
				  const struct pg_claim *claim);

/* End SURVEY, whose last fact left STEPS over.  IS_PROVED if its facts were
   found to contradict one another.  */
void pg_close_survey (const struct pg_survey *survey, unsigned steps,
		      bool is_proved);

/* How much more the bits of argument INDEX weigh in TERM than by themselves,
   and from that how late to test bit I of LEAF, whose lowest has WEIGHT.  */
int pg_added_weight (const struct pg_term *term, unsigned index);
uint16_t pg_rank_bit (const struct pg_survey *survey,
		      const struct pg_term *leaf, int weight, unsigned i);

/* Whether it is worth seeing if A and B, which are two terms, are equal.  */
bool pg_may_be_equal (struct pg_term *a, struct pg_term *b);

/* The index of the fact to take next, or UINT_MAX to give up, given the BITS
   of terms so far, by id, and their LEAVES.  *STEPS has those that the last
   fact left over, and gets those that this one may take.  */
unsigned pg_next_fact (struct pg_survey *survey, const pg_bdd *const *bits,
		       const pg_term_list *leaves, unsigned *steps);

/* The values wanted from a counterexample.  */
struct pg_example
{
  /* No wider than PG_MAX_CONSTANT_WIDTH.  */
  pg_term_list terms;
  /* The first so many terms are inputs, to be made small.  */
  unsigned n_inputs;
  /* One for each term, if the claim fails.  */
  const pg_bits *values;
};

/* What Z3 may be asked about one run of a pass.  */
struct pg_solver_budget
{
  unsigned id, questions_left;
  /* Each question gets a small part of the usual effort.  */
  bool is_brief;
};

/* The budget for a function of N_STMTS statements.  */
struct pg_solver_budget pg_new_solver_budget (unsigned n_stmts);

/* Give back Z3's memory, until the next question.  */
void pg_release_solver (void);

/* After PG_NO_SOLVER, what the loader said.  */
const char *pg_why_no_solver (void);

/* Whether TERM is a product or a quotient, or arithmetic on floats.  */
bool pg_is_dear (const struct pg_term *term);

/* How to put a question to Z3.  */
struct pg_plan
{
  bool is_too_big;
  /* With arbitrary functions in place of the dear terms, and then without.  */
  bool tries_abstract, tries_exact;
  /* Z3 rejects a load or a store if this is wrong.  */
  unsigned address_width;
  const struct pg_example *example;
  bool is_brief;
  /* This attempt takes each dear term for an arbitrary function.  */
  bool is_abstract;
};

/* The plan for FACTS, and for the values that EXAMPLE wants.  */
struct pg_plan pg_plan_query (pg_term_list facts,
			      const struct pg_example *example,
			      const struct pg_solver_budget *budget);

/* No more is asked about one run of a pass once the questions take so much. */
enum
{
  PG_MAX_REMEMBERED_BYTES = 8 << 20
};

/* What the answer to a question took, and who last paid for it.  All zeros is
   for an answer that Z3 has just given.  */
struct pg_receipt
{
  uint64_t steps;
  unsigned budget_id, account_id;
};

/* Whether BUDGET allows a question, which has RECEIPT if it is remembered.  */
bool pg_can_afford (const struct pg_solver_budget *budget,
		    const struct pg_receipt *receipt);

/* Charge BUDGET for a question of N_TERMS, on which Z3 HAS_GIVEN_UP or not. */
void pg_pay_for_answer (struct pg_solver_budget *budget,
			struct pg_receipt *receipt, bool has_given_up,
			unsigned n_terms);

#endif
