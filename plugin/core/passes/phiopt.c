/* SPDX-License-Identifier: GPL-3.0-or-later */
/* phiopt, which turns PHIs into straight-line code.  */

#include "core/passes/conditionals.h"
#include "core/passes/diamond-rule.h"
#include "core/passes/pass.h"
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

/* If the pass made block B as a copy of a conditional, return the old edge
   that led to the original and now leads to B; else null.  From GCC 17:

     if (c) t = a < b;              if (c) { t = a < b; if (t) goto yes; }
     else t = 0;            =>      else { t = 0; if (t) goto yes; }
     if (t) goto yes;  */

static const struct pg_edge *
find_diverted_edge (const struct pg_change *change, unsigned b)
{
  const struct pg_function *before = change->functions[PG_BEFORE];
  const struct pg_function *after = change->functions[PG_AFTER];
  const struct pg_block *copy = &after->blocks[b];
  if (before->blocks[b].exists || !copy->is_conditional || copy->n_preds != 1)
    return NULL;
  const struct pg_block *source = &before->blocks[copy->preds[0]->source];
  for (unsigned i = 0; i < source->n_succs; i++)
    {
      const struct pg_edge *edge = source->succs[i];
      /* A rewrite of the source itself may have removed an arm.  */
      const struct pg_block *next = &before->blocks[edge->target];
      if (!next->is_conditional && next->n_succs == 1
	  && !after->blocks[edge->target].exists)
	edge = next->succs[0];
      if (before->blocks[edge->target].is_conditional
	  && before->blocks[edge->target].n_phis
	  && !pg_find_edge (after, copy->preds[0]->source, edge->target))
	return edge;
    }
  return NULL;
}

static struct pg_attribution
attribute (const struct pg_change *change)
{
  const struct pg_function *before = change->functions[PG_BEFORE];
  PG_VECTOR (const struct pg_edge *) diverted = { 0 };
  for (unsigned b = 0; b < before->n_blocks; b++)
    {
      const struct pg_edge *edge = find_diverted_edge (change, b);
      if (edge)
	PG_PUSH (change->arena, diverted, edge);
    }
  /* Such an edge is no sign of work on the conditional that it comes from.  */
  PG_FOR_EACH (edge, diverted)
    change->cuts[(*edge)->source].edges_changed = false;
  struct pg_attribution found
    = pg_attribute_to_conditionals (change, find_far_users (change));
  PG_FOR_EACH (edge, diverted)
    {
      unsigned original = (*edge)->target;
      change->cuts[(*edge)->source].edges_changed = true;
      pg_take_whole (change, &found, original);
      struct pg_rewrite *rewrite = NULL;
      PG_FOR_EACH (other, found.rewrites)
	if (other->block == original)
	  rewrite = other;
      if (!rewrite)
	PG_PUSH (change->arena, found.rewrites,
		 (struct pg_rewrite){ original,
				      pg_classify (before, original, NULL),
				      .kind = PG_REPLICATION });
      else if (!change->functions[PG_AFTER]->blocks[original].exists)
	rewrite->kind = PG_REPLICATION;
    }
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
