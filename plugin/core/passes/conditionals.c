/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Works out which conditionals a pass rewrote, from where it left its marks.
   This decides what is shielded and logged, but not what is checked.  */

#include "core/passes/conditionals.h"

static bool
lost_branch (const struct pg_change *change, unsigned b)
{
  const struct pg_block *after = &change->functions[PG_AFTER]->blocks[b];
  return !after->is_conditional
	 || (pg_is_decided (after)
	     && !pg_is_decided (&change->functions[PG_BEFORE]->blocks[b]));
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

struct pg_attribution
pg_attribute_to_conditionals (const struct pg_change *change,
			      const unsigned *far_user_of)
{
  const struct pg_function *before = change->functions[PG_BEFORE];
  const struct pg_dominators *dominators = &change->dominators[PG_BEFORE];
  unsigned *collapsed = PG_RESERVE (change->arena, unsigned, before->n_blocks);
  for (unsigned b = 0; b < before->n_blocks; b++)
    collapsed[b] = PG_NONE;

  struct pg_attribution found = { 0 };
  for (unsigned n = 0; n < dominators->n_reachable; n++)
    {
      unsigned b = dominators->postorder[n];
      if (!before->blocks[b].is_conditional)
	continue;
      struct pg_rewrite rewrite
	= { b, pg_classify (before, b, collapsed),
	    .removes_branch = lost_branch (change, b) };
      const struct pg_shape *shape = &rewrite.shape;
      if (rewrite.removes_branch)
	collapsed[b] = shape->join;
      else if (!has_marks (change, b, shape, collapsed))
	{
	  if (shape->kind != PG_TRIANGLE || !far_user_of
	      || far_user_of[shape->join] == PG_NONE
	      || before->blocks[shape->arms[0]].n_succs != 1)
	    continue;
	  rewrite.kind = PG_SPACESHIP;
	  /* The triangle is only the last of a chain of tests.  */
	  rewrite.shape.kind = PG_OTHER_SHAPE;
	  PG_PUSH (change->arena, found.links,
		   (struct pg_link){ b, far_user_of[shape->join] });
	}
      PG_PUSH (change->arena, found.rewrites, rewrite);
    }
  return found;
}
