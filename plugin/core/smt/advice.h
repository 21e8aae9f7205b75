/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What this layer asks of core/advice: what to try, in what order, and how
   hard.  No answer can make a false claim hold.  */

#ifndef PHIGUARD_ADVICE_H
#define PHIGUARD_ADVICE_H

#include "core/smt/assumptions.h"
#include "core/smt/bdd.h"

/* An undecided term of one bit to split the claim on, from TERM; or null.  */
struct pg_term *pg_find_test (struct pg_assumptions *assumed,
			      struct pg_term *term);

/* A hash of TERMS that does not depend on what their symbols are called.  */
uint64_t pg_fingerprint (pg_term_list terms);

/* What a look at some facts says about their diagrams.  */
struct pg_survey
{
  pg_term_list loads;
  /* By term id, whether it is in the count of a shift.  */
  bool *is_count;
};

struct pg_survey pg_survey_facts (struct pg_arena *arena, pg_term_list facts);

/* How much more the bits of argument INDEX weigh in TERM than by themselves,
   and from that how late to test bit I of LEAF, whose lowest has WEIGHT.  */
int pg_added_weight (const struct pg_term *term, unsigned index);
uint16_t pg_rank_bit (const struct pg_survey *survey,
		      const struct pg_term *leaf, int weight, unsigned i);

/* Whether TERM has a part with BITS, by term id, or is like one of LEAVES.  */
bool pg_is_relevant (const pg_bdd *const *bits, const pg_term_list *leaves,
		     struct pg_term *term);

/* Whether TERM is a product or a quotient, or arithmetic on floats.  */
bool pg_is_dear (const struct pg_term *term);

/* About how many gates TERM takes in Z3, without its arguments.  */
uint64_t pg_weight (const struct pg_term *term);

#endif
