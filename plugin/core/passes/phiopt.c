/* Names each rewrite by what it did, and applies the rule of PR106534: what
   was written for triangles is forbidden on a diamond.  That is (a) making
   unconditional a store that only one arm has, and (b) resolving a PHI to one
   of its own arguments by an equality test.  */

#include <string.h>

#include "core/diff/change.h"

bool
pg_same_expr (const struct pg_expr *a, const struct pg_expr *b)
{
  if (a->operation != b->operation || a->type->width != b->type->width
      || a->number != b->number || a->n_operands != b->n_operands
      || a->object != b->object || a->place != b->place)
    return false;
  if (a->operation == PG_CONSTANT)
    return !memcmp (a->words, b->words,
		    (a->type->width + 63) / 64 * sizeof *a->words);
  for (unsigned i = 0; i < a->n_operands; i++)
    if (a->operands[i]->type->is_signed != b->operands[i]->type->is_signed
	|| !pg_same_expr (a->operands[i], b->operands[i]))
      return false;
  return true;
}

typedef PG_VECTOR (const struct pg_place *) place_list;

/* The places of the stores that left ARM.  */

static place_list
find_lost_stores (const struct pg_change *change, unsigned arm)
{
  const struct pg_block *block = &change->functions[PG_BEFORE]->blocks[arm];
  place_list places = { 0 };
  for (unsigned i = 0; i < block->n_stmts; i++)
    {
      const struct pg_stmt *stmt = &block->stmts[i];
      if (change->new_block_of[stmt->id] != arm && !stmt->is_edited
	  && pg_meaning_of (change, stmt)->kind == PG_STORE)
	PG_PUSH (change->arena, places, pg_meaning_of (change, stmt)->place);
    }
  return places;
}

static bool
is_same_place (const struct pg_place *a, const struct pg_place *b)
{
  return a->offset == b->offset && a->size == b->size
	 && pg_same_expr (a->base, b->base);
}

/* Whether one of the statements FROM up to TO of BLOCK stores to PLACE.  */

static bool
stores_to (const struct pg_change *change, const struct pg_block *block,
	   unsigned from, unsigned to, const struct pg_place *place)
{
  for (unsigned i = from; i < to; i++)
    {
      const struct pg_meaning *meaning
	= pg_meaning_of (change, &block->stmts[i]);
      if (meaning->kind == PG_STORE && is_same_place (meaning->place, place))
	return true;
    }
  return false;
}

/* PG_STORE_ELIMINATION if a store that only one arm had is now made before or
   after both, PG_STORE_SINKING if other stores left the arms.  */

static enum pg_rewrite_kind
name_store_rewrite (const struct pg_change *change,
		    const struct pg_rewrite *rewrite)
{
  const struct pg_shape *shape = &rewrite->shape;
  const struct pg_block *old = change->functions[PG_BEFORE]->blocks;
  const struct pg_block *new = change->functions[PG_AFTER]->blocks;
  const struct pg_cuts *head = &change->cuts[rewrite->block];
  enum pg_rewrite_kind kind = PG_OTHER_REWRITE;
  for (unsigned i = 0; i < shape->n_arms; i++)
    {
      place_list lost = find_lost_stores (change, shape->arms[i]);
      if (lost.length && shape->kind == PG_TRIANGLE)
	return PG_STORE_ELIMINATION;
      PG_FOR_EACH (place, lost)
	{
	  const struct pg_block *other = &old[shape->arms[1 - i]];
	  if (!stores_to (change, other, 0, other->n_stmts, *place)
	      && (stores_to (change, &new[shape->join], 0,
			     change->cuts[shape->join].top_length, *place)
		  || stores_to (change, &new[rewrite->block],
				head->from[PG_AFTER], head->to[PG_AFTER],
				*place)))
	    return PG_STORE_ELIMINATION;
	  kind = PG_STORE_SINKING;
	}
    }
  return kind;
}

static bool
tests_equality (const struct pg_change *change, unsigned b)
{
  const struct pg_block *block = &change->functions[PG_BEFORE]->blocks[b];
  const struct pg_expr *test
    = pg_meaning_of (change, &block->stmts[block->n_stmts - 1])->value;
  return test && test->operation == PG_COMPARE
	 && (test->number == PG_EQUAL
	     || test->number == (PG_LESS | PG_GREATER | PG_UNORDERED));
}

/* The argument of PHI, in FN, on the edge from SOURCE to JOIN.  Null if there
   is no such edge, or it is dead.  */

static const struct pg_argument *
find_argument (const struct pg_function *fn, const struct pg_phi *phi,
	       unsigned source, unsigned join)
{
  const struct pg_edge *edge = pg_find_edge (fn, source, join);
  return edge && !edge->is_dead && edge->index < phi->n_arguments
	   ? &phi->arguments[edge->index]
	   : NULL;
}

/* Whether NAME is OTHER, or is computed from it in at most DEPTH steps.  */

static bool
derives_from (const struct pg_function *fn, unsigned name, unsigned other,
	      unsigned depth)
{
  const struct pg_stmt *def = pg_defining_stmt (fn, name);
  for (unsigned i = 0; def && depth && i < def->n_uses; i++)
    if (derives_from (fn, def->uses[i], other, depth - 1))
      return true;
  return name && name == other;
}

/* Whether the branch that ends block B tests anything to do with NAME.  */

static bool
is_tested (const struct pg_function *fn, unsigned b, unsigned name)
{
  enum
  {
    DEPTH = 3
  };
  const struct pg_stmt *branch
    = &fn->blocks[b].stmts[fn->blocks[b].n_stmts - 1];
  for (unsigned i = 0; i < branch->n_uses; i++)
    if (derives_from (fn, branch->uses[i], name, DEPTH)
	|| derives_from (fn, name, branch->uses[i], DEPTH))
      return true;
  return false;
}

/* Whether each way from the conditional to its join now gives PHI the argument
   WANTED.  SOURCES are the blocks that the two ways used to come from.  */

static bool
always_gives (const struct pg_change *change, const struct pg_rewrite *rewrite,
	      const struct pg_phi *phi, const unsigned sources[2],
	      struct pg_argument wanted)
{
  const struct pg_function *after = change->functions[PG_AFTER];
  unsigned head = rewrite->block, n_ways = 0;
  const unsigned candidates[] = { head, sources[0], sources[1] };
  for (unsigned i = 0; i < 3; i++)
    {
      const struct pg_edge *in = pg_find_edge (after, head, candidates[i]);
      const struct pg_argument *now
	= find_argument (after, phi, candidates[i], rewrite->shape.join);
      if (!now || (candidates[i] != head && (!in || in->is_dead)))
	continue;
      if (!pg_same_argument (*now, wanted))
	return false;
      n_ways++;
    }
  return n_ways != 0;
}

/* Whether OLD_PHI had different arguments for the two outcomes of a test on
   them, and now has one of them for both.  */

static bool
is_resolved_to_argument (const struct pg_change *change,
			 const struct pg_rewrite *rewrite,
			 const struct pg_phi *old_phi)
{
  const struct pg_function *before = change->functions[PG_BEFORE];
  const struct pg_function *after = change->functions[PG_AFTER];
  const struct pg_shape *shape = &rewrite->shape;
  const struct pg_phi *phi = pg_defining_phi (after, old_phi->result);
  const unsigned sources[2]
    = { shape->arms[0], shape->n_arms == 2 ? shape->arms[1] : rewrite->block };
  const struct pg_argument *old[2];
  for (unsigned i = 0; i < 2; i++)
    old[i] = find_argument (before, old_phi, sources[i], shape->join);
  if (!phi || after->names[phi->result].is_virtual || !old[0] || !old[1]
      || pg_same_argument (*old[0], *old[1]))
    return false;
  return (is_tested (before, rewrite->block, old[0]->name)
	  || is_tested (before, rewrite->block, old[1]->name))
	 && (always_gives (change, rewrite, phi, sources, *old[0])
	     || always_gives (change, rewrite, phi, sources, *old[1]));
}

static bool
replaces_value (const struct pg_change *change,
		const struct pg_rewrite *rewrite)
{
  const struct pg_block *join
    = &change->functions[PG_BEFORE]->blocks[rewrite->shape.join];
  for (unsigned i = 0; i < join->n_phis; i++)
    if (is_resolved_to_argument (change, rewrite, &join->phis[i]))
      return tests_equality (change, rewrite->block);
  return false;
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
      if (operation >= PG_POPCOUNT && operation <= PG_SWAP_BYTES)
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
  enum pg_rewrite_kind by_stores = name_store_rewrite (change, rewrite);
  enum pg_rewrite_kind by_head = name_by_head (change, region, rewrite);
  if (by_stores == PG_STORE_ELIMINATION)
    return by_stores;
  if (by_head != PG_BUILTIN_REWRITE && replaces_value (change, rewrite))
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

/* Why REWRITE is forbidden, or null.  */

static const char *
find_prohibition (const struct pg_change *change,
		  const struct pg_rewrite *rewrite)
{
  if (rewrite->shape.kind != PG_DIAMOND)
    return NULL;
  if (rewrite->kind == PG_STORE_ELIMINATION)
    return "it makes the store of one arm unconditional, which is only valid "
	   "for triangles";
  if (rewrite->kind == PG_VALUE_REPLACEMENT
      && !(change->folds_diamonds && rewrite->removes_branch
	   && !rewrite->shape.has_open_arm))
    return "it replaces a value because of an equality test, which is only "
	   "valid for triangles";
  return NULL;
}

void
pg_name_rewrites (struct pg_change *change, struct pg_region *region)
{
  for (unsigned i = 0; i < region->rewrites.length; i++)
    {
      struct pg_rewrite *rewrite = &region->rewrites.at[i];
      rewrite->kind = name_rewrite (change, region, rewrite);
      const char *prohibition = find_prohibition (change, rewrite);
      if (prohibition && region->culprit == PG_NONE)
	{
	  region->judgement.verdict = PG_FORBIDDEN;
	  region->judgement.reason = prohibition;
	  region->culprit = i;
	}
    }
}
