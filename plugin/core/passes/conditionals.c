/* Works out which conditionals a pass rewrote, from where it left its marks.
   This decides what is shielded and logged, but not what is checked.  */

#include "core/diff/change.h"

static bool
is_decided (const struct pg_block *block)
{
  for (unsigned i = 0; i < block->n_succs; i++)
    if (block->succs[i]->is_dead)
      return true;
  return false;
}

static bool
lost_branch (const struct pg_change *change, unsigned b)
{
  const struct pg_block *after = &change->functions[PG_AFTER]->blocks[b];
  return !after->is_conditional
	 || (is_decided (after)
	     && !is_decided (&change->functions[PG_BEFORE]->blocks[b]));
}

/* Whether the pass worked on the conditional in block B, of the given SHAPE,
   although it left the branch.  */

static bool
has_marks (const struct pg_change *change, unsigned b,
	   const struct pg_shape *shape, const unsigned *collapsed)
{
  if (shape->kind == PG_OTHER_SHAPE)
    return false;
  if (change->cuts[b].body_grew || change->cuts[b].edges_changed)
    return true;

  bool has_marked_arm = false, is_straight = true;
  for (unsigned i = 0; i < shape->n_arms; i++)
    {
      unsigned arm = shape->arms[i];
      const struct pg_cuts *cuts = &change->cuts[arm];
      /* The marks on a collapsed arm are those of its own rewrite.  */
      if (collapsed[arm] != PG_NONE)
	continue;
      if (change->functions[PG_BEFORE]->blocks[arm].n_succs != 1)
	is_straight = false;
      else
	has_marked_arm
	  |= cuts->body_grew || cuts->body_shrank || cuts->edges_changed;
    }
  return has_marked_arm || (is_straight && change->cuts[shape->join].top_grew);
}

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
  unsigned *user_of = PG_NEW (change->arena, unsigned, before->n_blocks);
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

pg_rewrites
pg_find_rewrites (const struct pg_change *change, pg_links *links)
{
  const struct pg_function *before = change->functions[PG_BEFORE];
  const struct pg_dominators *dominators = &change->dominators[PG_BEFORE];
  const unsigned *user_of = find_far_users (change);
  unsigned *collapsed = PG_NEW (change->arena, unsigned, before->n_blocks);
  for (unsigned b = 0; b < before->n_blocks; b++)
    collapsed[b] = PG_NONE;

  pg_rewrites rewrites = { 0 };
  for (unsigned n = 0; n < dominators->n_reachable; n++)
    {
      unsigned b = dominators->postorder[n];
      if (!before->blocks[b].is_conditional)
	continue;
      struct pg_rewrite rewrite
	= { b, pg_classify (before, b, collapsed), PG_OTHER_REWRITE,
	    lost_branch (change, b) };
      const struct pg_shape *shape = &rewrite.shape;
      if (rewrite.removes_branch)
	collapsed[b] = shape->join;
      else if (!has_marks (change, b, shape, collapsed))
	{
	  if (shape->kind != PG_TRIANGLE || user_of[shape->join] == PG_NONE
	      || before->blocks[shape->arms[0]].n_succs != 1)
	    continue;
	  rewrite.kind = PG_SPACESHIP;
	  /* The triangle is only the last of a chain of tests.  */
	  rewrite.shape.kind = PG_OTHER_SHAPE;
	  PG_PUSH (change->arena, *links,
		   (struct pg_link){ b, user_of[shape->join] });
	}
      PG_PUSH (change->arena, rewrites, rewrite);
    }
  return rewrites;
}
