/* SPDX-License-Identifier: GPL-3.0-or-later */
/* phiopt, which turns PHIs into straight-line code.  */

#include "core/passes/conditionals.h"
#include "core/passes/diamond-rule.h"
#include "core/passes/pass.h"
#include "core/passes/replication.h"
#include "core/passes/stores.h"
#include "core/passes/value-replacement.h"

/* The block of the removed PHI of constants that STMT used, directly or
   through dead code, or PG_NONE.  */

static unsigned
find_removed_choice (const struct pg_change *change,
		     const struct pg_stmt *stmt, unsigned depth)
{
  const struct pg_function *before = change->functions[PG_BEFORE];
  for (unsigned u = 0; u < stmt->n_uses; u++)
    {
      unsigned name = stmt->uses[u];
      if (pg_is_defined (change->functions[PG_AFTER], name))
	continue;
      const struct pg_phi *phi = pg_defining_phi (before, name);
      const struct pg_stmt *def = pg_defining_stmt (before, name);
      if (def && depth)
	return find_removed_choice (change, def, depth - 1);
      if (phi && phi->n_arguments >= 3 && phi->arguments[0].constant
	  && phi->arguments[1].constant && phi->arguments[2].constant)
	return before->names[name].definition.block;
    }
  return PG_NONE;
}

/* spaceship_replacement leaves its conditionals alone, removes their PHI and
   rewrites its user.  Return, by block, where the user of a PHI that was
   removed from it is, or PG_NONE.  */

static unsigned *
find_far_users (const struct pg_change *change)
{
  const struct pg_function *before = change->functions[PG_BEFORE];
  unsigned *user_of = PG_RESERVE (change->arena, unsigned, before->n_blocks);
  for (unsigned b = 0; b < before->n_blocks; b++)
    user_of[b] = PG_NONE;
  for (unsigned b = 0; b < before->n_blocks; b++)
    for (unsigned i = change->cuts[b].from[PG_BEFORE];
	 i < change->cuts[b].to[PG_BEFORE]; i++)
      {
	unsigned join
	  = find_removed_choice (change, &before->blocks[b].stmts[i], 1);
	if (join != PG_NONE)
	  user_of[join] = b;
      }
  return user_of;
}

static struct pg_attribution
attribute (const struct pg_change *change)
{
  const pg_edge_list diverted = pg_set_aside_copies (change);
  struct pg_attribution found
    = pg_attribute_to_conditionals (change, find_far_users (change));
  pg_attribute_copies (change, &diverted, &found);
  return found;
}

static bool
is_bit_builtin (enum pg_operation operation)
{
  return operation == PG_POPCOUNT || operation == PG_PARITY
	 || operation == PG_FIRST_SET || operation == PG_LEADING_ZEROS
	 || operation == PG_TRAILING_ZEROS
	 || operation == PG_REDUNDANT_SIGN_BITS || operation == PG_SWAP_BYTES;
}

/* The kind of rewrite that the last telling statement in the head suggests,
   or PG_OTHER_REWRITE.  If the head became an arm and is gone, its statements
   come first in the head that took them.  */

static enum pg_rewrite_kind
name_by_head (const struct pg_change *change, const struct pg_region *region,
	      const struct pg_rewrite *rewrite)
{
  const struct pg_block *blocks = change->functions[PG_AFTER]->blocks;
  bool is_gone = !blocks[rewrite->block].exists;
  unsigned b = is_gone ? region->rewrites.at[region->rewrites.length - 1].block
		       : rewrite->block;
  unsigned from = change->cuts[b].from[PG_AFTER],
	   to = change->cuts[b].to[PG_AFTER];
  for (unsigned i = 0; change->cuts[b].body_grew && i < to - from; i++)
    {
      const struct pg_expr *value
	= pg_meaning_of (change,
			 &blocks[b].stmts[is_gone ? from + i : to - 1 - i])
	    ->value;
      enum pg_operation operation = value ? value->operation : PG_NAME;
      if (operation == PG_MIN || operation == PG_MAX)
	return PG_MIN_MAX_REWRITE;
      if (operation == PG_ABS)
	return PG_ABS_REWRITE;
      if (is_bit_builtin (operation))
	return PG_BUILTIN_REWRITE;
      if (operation == PG_LOAD && !rewrite->removes_branch)
	return PG_LOAD_HOISTING;
    }
  return PG_OTHER_REWRITE;
}

static enum pg_rewrite_kind
name_rewrite (const struct pg_change *change, const struct pg_region *region,
	      const struct pg_rewrite *rewrite)
{
  if (rewrite->kind != PG_OTHER_REWRITE
      || rewrite->shape.kind == PG_OTHER_SHAPE)
    return rewrite->kind;
  enum pg_rewrite_kind by_stores = pg_name_store_rewrite (change, rewrite);
  enum pg_rewrite_kind by_head = name_by_head (change, region, rewrite);
  if (by_stores == PG_STORE_ELIMINATION)
    return by_stores;
  if (by_head != PG_BUILTIN_REWRITE && pg_replaces_value (change, rewrite))
    return PG_VALUE_REPLACEMENT;
  if (by_stores != PG_OTHER_REWRITE)
    return by_stores;
  if (by_head != PG_OTHER_REWRITE)
    return by_head;
  if (rewrite->removes_branch)
    return PG_SIMPLIFICATION;
  return change->cuts[rewrite->shape.join].top_grew ? PG_FACTORING
						    : PG_OTHER_REWRITE;
}

const struct pg_pass pg_phiopt = { .name = "phiopt",
				   .flag = "ssa-phiopt",
				   .is_on_by_default = true,
				   .shield = PG_ABNORMAL_EDGE_SHIELD,
				   .attribute = attribute,
				   .name_rewrite = name_rewrite,
				   .forbids = pg_breaks_diamond_rule };
