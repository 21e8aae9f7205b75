/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Classifies conditionals.  GCC looks only at the first successor of an arm;
   the rules here do not depend on the order of edges, and find a diamond
   wherever GCC does.  */

#include "core/regions/shape.h"

/* A graph in which some branches count as gone.  */
struct view
{
  const struct pg_function *fn;
  const unsigned *collapsed;
};

static bool
is_collapsed (struct view view, unsigned block)
{
  return view.collapsed && view.collapsed[block] != PG_NONE;
}

static unsigned
ways_out (struct view view, unsigned block)
{
  return is_collapsed (view, block) ? 1 : view.fn->blocks[block].n_succs;
}

static bool
is_ordinary (const struct pg_edge *edge)
{
  return edge && edge->kind != PG_EDGE_EH && edge->kind != PG_EDGE_ABNORMAL;
}

static bool
leads_to (struct view view, unsigned from, unsigned to)
{
  return is_collapsed (view, from)
	   ? view.collapsed[from] == to
	   : is_ordinary (pg_find_edge (view.fn, from, to));
}

/* The lowest-numbered third block that both A and B lead to, or PG_NONE.  */

static unsigned
common_successor (struct view view, unsigned a, unsigned b)
{
  unsigned fewer = ways_out (view, a) <= ways_out (view, b) ? a : b;
  unsigned join = PG_NONE;
  for (unsigned i = 0; i < ways_out (view, fewer); i++)
    {
      unsigned next = is_collapsed (view, fewer)
			? view.collapsed[fewer]
			: view.fn->blocks[fewer].succs[i]->target;
      if (next < join && next != a && next != b && leads_to (view, a, next)
	  && leads_to (view, b, next))
	join = next;
    }
  return join;
}

/* A triangle between SIDES, the successors of BLOCK, if there is one.  With
   STRAIGHT, its arm must have no other way out.  */

static struct pg_shape
find_triangle (struct view view, unsigned block, const unsigned sides[2],
	       bool straight)
{
  for (unsigned i = 0; i < 2; i++)
    if (sides[i] != block && leads_to (view, sides[i], sides[1 - i])
	&& (!straight || ways_out (view, sides[i]) == 1))
      return (
	struct pg_shape){ PG_TRIANGLE, 1, { sides[i] }, .join = sides[1 - i] };
  return (struct pg_shape){ PG_OTHER_SHAPE, .join = PG_NONE };
}

static struct pg_shape
find_outline (struct view view, unsigned block)
{
  const struct pg_block *head = &view.fn->blocks[block];
  if (head->n_succs != 2 || head->is_switch)
    return (struct pg_shape){ PG_OTHER_SHAPE, .join = PG_NONE };
  unsigned taken = head->succs[0]->kind == PG_EDGE_TRUE ? 0 : 1;
  const unsigned sides[2]
    = { head->succs[taken]->target, head->succs[1 - taken]->target };

  struct pg_shape triangle = find_triangle (view, block, sides, true);
  if (triangle.kind == PG_TRIANGLE)
    return triangle;
  unsigned join = common_successor (view, sides[0], sides[1]);
  if (join != PG_NONE && sides[0] != block && sides[1] != block)
    return (
      struct pg_shape){ PG_DIAMOND, 2, { sides[0], sides[1] }, .join = join };
  return find_triangle (view, block, sides, false);
}

struct pg_shape
pg_classify (const struct pg_function *fn, unsigned block,
	     const unsigned *collapsed)
{
  struct view view = { fn, collapsed };
  struct pg_shape shape = find_outline (view, block);
  for (unsigned i = 0; i < shape.n_arms; i++)
    {
      const struct pg_block *arm = &fn->blocks[shape.arms[i]];
      shape.has_empty_arm |= arm->n_stmts == 0 && arm->n_phis == 0;
      shape.has_open_arm
	|= arm->n_preds != 1 || ways_out (view, shape.arms[i]) != 1;
    }
  return shape;
}

const char *
pg_shape_name (enum pg_shape_kind kind)
{
  static const char *const names[PG_SHAPE_KINDS]
    = { "other", "triangle", "diamond" };
  return names[kind];
}

const char *
pg_shape_noun (enum pg_shape_kind kind)
{
  return kind == PG_OTHER_SHAPE ? "conditional" : pg_shape_name (kind);
}
