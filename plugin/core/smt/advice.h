/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What this layer asks of core/advice: what to try, in what order, and how
   hard.  No answer can make a false claim hold.  */

#ifndef PHIGUARD_ADVICE_H
#define PHIGUARD_ADVICE_H

#include "core/smt/assumptions.h"
#include "core/smt/bdd.h"
#include "core/smt/solver.h"

/* An undecided term to split CLAIM on, or null.  */
struct pg_term *pg_find_test (struct pg_assumptions *assumed,
			      const struct pg_claim *claim);

/* A hash of TERMS that does not depend on what their symbols are called.  */
uint64_t pg_fingerprint (pg_term_list terms);

/* What a look at some facts says about their diagrams.  */
struct pg_survey
{
  pg_term_list loads;
  /* By term id, whether it is in the count of a shift.  */
  bool *is_count;
  /* The facts, each null once it has been taken.  */
  pg_term_list facts;
  unsigned steps_left;
  uint64_t fingerprint;
};

struct pg_survey pg_survey_facts (struct pg_arena *arena, pg_term_list facts);

/* How much more the bits of argument INDEX weigh in TERM than by themselves,
   and from that how late to test bit I of LEAF, whose lowest has WEIGHT.  */
int pg_added_weight (const struct pg_term *term, unsigned index);
uint16_t pg_rank_bit (const struct pg_survey *survey,
		      const struct pg_term *leaf, int weight, unsigned i);

/* The index of the fact to take next, or UINT_MAX to give up, given the BITS
   of terms so far, by id, and their LEAVES.  *STEPS has those that the last
   fact left over, and gets those that this one may take.  */
unsigned pg_next_fact (struct pg_survey *survey, const pg_bdd *const *bits,
		       const pg_term_list *leaves, unsigned *steps);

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
};

/* The plan for FACTS, and for an example with the values of WANTED.  */
struct pg_plan pg_plan_query (pg_term_list facts, pg_term_list wanted);

/* Charge BUDGET for the ANSWER to a question that is spelt in N_WORDS.  */
void pg_pay_for_answer (struct pg_solver_budget *budget, enum pg_answer answer,
			unsigned n_words);

#endif
