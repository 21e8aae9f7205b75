/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The shapes of conditionals.

     triangle        diamond         diamond with an open arm
       cond           cond               cond    other
       |  \           /  \               /  \    /
       |  arm       arm  arm           arm   arm
       |  /           \  /               \  /
       join           join               join

   An arm is open if it has another way in or out.  EH and abnormal edges can
   make an arm open, but never lead to a join.  */

#ifndef PHIGUARD_SHAPE_H
#define PHIGUARD_SHAPE_H

#include "core/ir/function.h"

enum pg_shape_kind
{
  PG_OTHER_SHAPE,
  PG_TRIANGLE,
  PG_DIAMOND,
  PG_SHAPE_KINDS
};

struct pg_shape
{
  enum pg_shape_kind kind;
  unsigned n_arms, arms[2], join;
  bool has_empty_arm, has_open_arm;
};

/* The shape of the conditional that ends BLOCK.  COLLAPSED, if not null,
   holds for each block PG_NONE, or the block to take for its one successor
   because its own branch is gone.  */
struct pg_shape pg_classify (const struct pg_function *fn, unsigned block,
			     const unsigned *collapsed);

/* Whether BLOCK ends in a branch that always goes one way.  */
static inline bool
pg_is_decided (const struct pg_block *block)
{
  return block->n_succs == 2
	 && (block->succs[0]->is_dead || block->succs[1]->is_dead);
}

const char *pg_shape_name (enum pg_shape_kind kind);

/* What to call a conditional of this KIND in a sentence.  */
const char *pg_shape_noun (enum pg_shape_kind kind);

#endif
