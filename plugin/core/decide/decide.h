/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Decides obligations.  How to go about that is left to a strategy, which is
   not trusted: only pg_try can settle a question.  */

#ifndef PHIGUARD_DECIDE_H
#define PHIGUARD_DECIDE_H

#include "core/context/context.h"
#include "core/smt/solver.h"

struct pg_proof;

/* An obligation, and whether it has been shown to hold.  */
struct pg_question;

struct pg_strategy
{
  /* Set the steps and bytes that the current region may take.  */
  void (*allow_work) (struct pg_run *run);
  /* Choose the preludes of the current entry.  */
  void (*plan_entry) (struct pg_proof *proof);
  /* Conditions under each of which the new code is best run apart, now that
     the old path is complete.  */
  pg_ways (*propose_cases) (struct pg_proof *proof);
  /* Prove some shortcuts for the new STMT, which has just made the accesses
     from number FIRST on.  Return whether there were any.  */
  bool (*propose_shortcuts) (struct pg_proof *proof,
			     const struct pg_stmt *stmt, unsigned first,
			     struct pg_shortcuts *known);
  /* Pair the accesses of the two traces.  */
  void (*propose_partners) (struct pg_proof *proof);
  /* Try QUESTION without Z3.  */
  void (*try_quickly) (struct pg_proof *proof, struct pg_question *question);
  /* Try it by all means, and if it does not hold give the proof a verdict.  */
  void (*try_hard) (struct pg_proof *proof, struct pg_question *question);
  void *data;
};

struct pg_proof
{
  struct pg_run *run;
  struct pg_past past;
  const struct pg_strategy *strategy;
  struct pg_solver_budget *solver_budget;
};

enum pg_method
{
  PG_BY_FAST_PATH,
  PG_BIT_BY_BIT,
  PG_BY_SOLVER
};

const struct pg_obligation *pg_asked_by (const struct pg_question *question);

/* Try to show by METHOD that QUESTION holds in CONTEXT, which is for its
   obligation.  Only Z3 ever finds that it fails.  */
enum pg_answer pg_try (struct pg_question *question,
		       const struct pg_context *context,
		       enum pg_method method);

/* Whether OBLIGATION is shown to hold.  If not, the proof has failed.  */
bool pg_require (struct pg_proof *proof,
		 const struct pg_obligation *obligation);

/* The same for the claim that the current path is never taken.  */
bool pg_require_impossible (struct pg_proof *proof, enum pg_reason reason);

/* Whether OBLIGATION can be shown without Z3.  If not, nothing is lost.  */
bool pg_holds_quickly (struct pg_proof *proof,
		       const struct pg_obligation *obligation);

/* If OLD and NEW can so be shown equal in PHASE, add that to KNOWN and return
   true.  */
bool pg_prove_shortcut (struct pg_proof *proof, struct pg_term *old,
			struct pg_term *new_term, unsigned phase,
			struct pg_shortcuts *known);

#endif
