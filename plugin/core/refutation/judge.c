/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The strategy: search for a proof of each obligation for as long as that is
   worth it, and failing that for a witness.  */

#include "core/refutation/judge.h"

#include "core/refutation/refutation.h"

enum
{
  /* A step is a statement or a block on some path.  */
  BASE_STEPS = 30000,
  STEPS_PER_STMT = 200,
  MAX_BYTES = 16 << 20,
  /* Each element of a table takes about 4 KB, and none needs Z3.  */
  MAX_BYTES_WITH_CASES = 48 << 20,
  /* What it costs of the region's budget that Z3 gives up.  */
  OUT_OF_BUDGET_STEPS = 10000
};

static void
allow_work (struct pg_run *run)
{
  const struct pg_change *change = run->change;
  const struct pg_region *region = &change->regions.at[run->region];
  const struct pg_stretch *stretch = region->stretch;
  unsigned n_stmts = 0, n_cases = 0;
  if (stretch)
    n_stmts = stretch->to[PG_BEFORE] - stretch->from[PG_BEFORE];
  else
    PG_FOR_EACH (b, region->blocks)
      {
	const struct pg_cuts *cuts = &change->cuts[*b];
	n_stmts += 1 + cuts->top_length[PG_BEFORE] + cuts->to[PG_BEFORE]
		   - cuts->from[PG_BEFORE];
	n_cases += pg_count_cases (change, *b);
      }
  run->budget.steps_left = BASE_STEPS + STEPS_PER_STMT * (n_stmts + n_cases);
  run->budget.max_bytes = n_cases ? MAX_BYTES_WITH_CASES : MAX_BYTES;
}

static void
plan_entry (struct pg_proof *proof)
{
  pg_plan_cases (proof);
  pg_plan_earlier_stores (proof);
  pg_plan_preludes (proof);
}

static void
try_quickly (struct pg_proof *proof, struct pg_question *question)
{
  pg_search_quickly (proof, question);
}

/* Whether Z3 can do more for CHARGE than to prove it now and then.  A pass
   that works on statements has too many such to pay for that.  */

static bool
is_worth_solving (const struct pg_run *run, const struct pg_charge *charge)
{
  const struct pg_obligation *obligation = &charge->obligation;
  unsigned flags = obligation->goal->flags;
  for (unsigned i = 0;
       i < run->conditions.length - charge->n_skipped_conditions; i++)
    flags |= run->conditions.at[i]->flags;
  if (run->change->is_by_statement)
    return charge->is_necessary && !(flags & PG_APPROXIMATE);
  /* For these, nothing is known but what the fast path has seen.  */
  return charge->is_necessary
	 || !(obligation->reason == PG_CHANGES_PROVENANCE
	      || obligation->reason == PG_MAY_SIGNAL
	      || obligation->goal->op == PG_T_SYMBOL
	      || (obligation->access && pg_is (obligation->goal, 0)));
}

/* That a load is from the very place of a store which now comes before it, or
   null if none does.  Z3 is slow to think of that by itself.  */

static struct pg_term *
guess_overlap (const struct pg_run *run)
{
  const struct pg_trace *old = &run->traces[PG_BEFORE],
			*new = &run->traces[PG_AFTER];
  PG_FOR_EACH (load, old->accesses)
    {
      if (load->reference.is_store)
	return NULL;
      const struct pg_access *store = NULL;
      PG_FOR_EACH (access, new->accesses)
	if (access->reference.is_store)
	  store = access;
	else if (store && access->stmt->id == load->stmt->id)
	  return pg_eq (store->address, access->address);
    }
  return NULL;
}

static void
give_up_on_solver (struct pg_budget *budget, enum pg_answer answer)
{
  /* The user must hear of this, whatever else is in doubt.  */
  if (answer == PG_NO_SOLVER)
    {
      budget->judgement.reason = PG_NO_Z3;
      budget->judgement.witness = pg_why_no_solver ();
    }
  pg_give_up (budget, answer == PG_NO_SOLVER ? PG_NO_Z3 : PG_TOO_HARD);
  pg_spend (budget, OUT_OF_BUDGET_STEPS);
}

static void
try_hard (struct pg_proof *proof, struct pg_question *question)
{
  struct pg_budget *budget = &proof->run->budget;
  /* Once the proof has failed, only a refutation is worth the effort.  */
  if ((budget->has_failed
       && !pg_make_charge (proof, pg_asked_by (question)).is_necessary)
      || pg_search_quickly (proof, question))
    return;
  const struct pg_charge charge
    = pg_make_charge (proof, pg_asked_by (question));
  if (!is_worth_solving (proof->run, &charge))
    {
      pg_give_up (budget, charge.is_necessary ? PG_UNMODELLED_OPERATION
					      : charge.obligation.reason);
      return;
    }

  enum pg_answer answer = pg_search_with_solver (proof, question);
  struct pg_term *guess
    = answer == PG_OUT_OF_BUDGET && proof->solver_budget->questions_left
	? guess_overlap (proof->run)
	: NULL;
  if (answer == PG_FAILS && !charge.is_necessary)
    pg_give_up (budget, charge.obligation.reason);
  else if (answer == PG_FAILS || (guess && charge.is_necessary))
    {
      proof->run->conditions.length -= charge.n_skipped_conditions;
      answer = pg_seek_witness (proof, &charge, guess);
      proof->run->conditions.length += charge.n_skipped_conditions;
    }
  if (answer == PG_OUT_OF_BUDGET || answer == PG_NO_SOLVER)
    give_up_on_solver (budget, answer);
}

void
pg_judge_regions (struct pg_change *change)
{
  struct pg_search search = pg_new_search (change);
  const struct pg_strategy strategy = {
    allow_work,		 plan_entry,  pg_propose_cases, pg_propose_shortcuts,
    pg_propose_partners, try_quickly, try_hard,		&search
  };
  pg_prove_regions (change, &strategy);
}
