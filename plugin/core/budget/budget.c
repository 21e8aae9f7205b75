/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Budgets count steps and bytes, never time, so verdicts are repeatable.  */

#include "core/budget/budget.h"

bool
pg_give_up (struct pg_budget *budget, enum pg_reason reason)
{
  if (!budget->has_failed)
    {
      budget->judgement.verdict = PG_UNKNOWN;
      budget->judgement.reason = reason;
    }
  budget->has_failed = true;
  return false;
}

bool
pg_spend (struct pg_budget *budget, unsigned steps)
{
  bool is_too_large = budget->arena->size > budget->max_bytes;
  if (steps < budget->steps_left && !is_too_large)
    {
      budget->steps_left -= steps;
      return true;
    }
  budget->steps_left = 0;
  return pg_give_up (budget, is_too_large ? PG_TOO_LARGE : PG_TOO_MANY_PATHS);
}
