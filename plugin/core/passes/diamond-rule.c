/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What was written for triangles is forbidden on a diamond.  That is (a)
   making unconditional a store that only one arm has, and (b) resolving a PHI
   to one of its own arguments by an equality test.  */

#include "core/passes/diamond-rule.h"

bool
pg_breaks_diamond_rule (const struct pg_change *change,
			const struct pg_rewrite *rewrite,
			enum pg_reason *reason)
{
  if (rewrite->shape.kind != PG_DIAMOND)
    return false;
  if (rewrite->kind == PG_STORE_ELIMINATION)
    *reason = PG_DIAMOND_STORE;
  else if (rewrite->kind == PG_VALUE_REPLACEMENT
	   && !(change->folds_diamonds && rewrite->removes_branch
		&& !rewrite->shape.has_open_arm))
    *reason = PG_DIAMOND_VALUE;
  else
    return false;
  return true;
}
