/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the proof of one region may still spend, and why it failed.  */

#ifndef PHIGUARD_BUDGET_H
#define PHIGUARD_BUDGET_H

#include "core/base/verdict.h"

struct pg_budget
{
  /* Holds the region's terms and traces, and may grow to MAX_BYTES.  */
  const struct pg_arena *arena;
  size_t max_bytes;
  unsigned steps_left;
  bool has_failed;
  /* Counts only once the proof HAS_FAILED.  */
  struct pg_judgement judgement;
};

/* Make the verdict `unknown', unless the proof has failed already.  Return
   false, as a rule does that has not shown its part.  */
bool pg_give_up (struct pg_budget *budget, enum pg_reason reason);

/* Spend STEPS, and return whether any are left.  If not, the proof fails.  */
bool pg_spend (struct pg_budget *budget, unsigned steps);

/* Looking at so many entries of a trace counts as a step.  */
#define PG_LOOKS_PER_STEP 256

/* Whether the proof has failed, and no more work is to be done on it.  */
static inline bool
pg_is_finished (const struct pg_budget *budget)
{
  return !budget->steps_left;
}

#endif
