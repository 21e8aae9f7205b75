/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The shapes of conditionals, against their definitions and GCC's.  */

#include "support/graph.h"
#include "support/program.h"

static unsigned n_conditionals, n_of_kind[PG_SHAPE_KINDS], n_gcc_diamonds;

static bool
is_ordinary (const struct pg_edge *edge)
{
  return edge->kind != PG_EDGE_EH && edge->kind != PG_EDGE_ABNORMAL;
}

static bool
leads_to (const struct pg_function *fn, unsigned from, unsigned to)
{
  bool does = false;
  for (unsigned i = 0; i < fn->blocks[from].n_succs; i++)
    does |= fn->blocks[from].succs[i]->target == to
	    && is_ordinary (fn->blocks[from].succs[i]);
  return does;
}

static bool
is_triangle (const struct pg_function *fn, unsigned head, unsigned arm,
	     unsigned join)
{
  return arm != head && arm != join && leads_to (fn, head, arm)
	 && leads_to (fn, head, join) && leads_to (fn, arm, join);
}

static bool
is_diamond (const struct pg_function *fn, unsigned head, unsigned a,
	    unsigned b, unsigned join)
{
  return a != b && a != head && b != head && join != a && join != b
	 && leads_to (fn, head, a) && leads_to (fn, head, b)
	 && leads_to (fn, a, join) && leads_to (fn, b, join);
}

/* Where both fit, a diamond outranks a triangle whose arm has another way
   out.  */

static enum pg_shape_kind
classify_by_search (const struct pg_function *fn, unsigned head)
{
  bool has_triangle = false, has_diamond = false;
  for (unsigned a = 0; a < fn->n_blocks; a++)
    for (unsigned join = 0; join < fn->n_blocks; join++)
      {
	if (is_triangle (fn, head, a, join) && fn->blocks[a].n_succs == 1)
	  return PG_TRIANGLE;
	has_triangle |= is_triangle (fn, head, a, join);
	for (unsigned b = 0; b < a; b++)
	  has_diamond |= is_diamond (fn, head, a, b, join);
      }
  return has_diamond	? PG_DIAMOND
	 : has_triangle ? PG_TRIANGLE
			: PG_OTHER_SHAPE;
}

/* GCC goes by the first successor of each side.  A block that is its own
   successor has no arm on that side for a pass to rewrite.  */

static bool
is_diamond_to_gcc (const struct pg_function *fn, unsigned head)
{
  const struct pg_edge *next[2];
  for (unsigned i = 0; i < 2; i++)
    {
      unsigned side = fn->blocks[head].succs[i]->target;
      if (side == head || !fn->blocks[side].n_succs)
	return false;
      next[i] = fn->blocks[side].succs[0];
    }
  return is_ordinary (next[0]) && is_ordinary (next[1])
	 && next[0]->target != next[1]->source
	 && next[1]->target != next[0]->source
	 && next[0]->target == next[1]->target;
}

static void
check_shape (const struct pg_function *fn, unsigned head,
	     struct pg_shape shape)
{
  EXPECT (shape.kind == classify_by_search (fn, head));
  if (shape.kind == PG_TRIANGLE)
    EXPECT (shape.n_arms == 1
	    && is_triangle (fn, head, shape.arms[0], shape.join));
  else if (shape.kind == PG_DIAMOND)
    EXPECT (
      shape.n_arms == 2
      && is_diamond (fn, head, shape.arms[0], shape.arms[1], shape.join));
  else
    EXPECT (shape.n_arms == 0 && shape.join == PG_NONE);

  unsigned n_edges = 0;
  for (unsigned i = 0; i < shape.n_arms; i++)
    n_edges
      += fn->blocks[shape.arms[i]].n_preds + fn->blocks[shape.arms[i]].n_succs;
  EXPECT (shape.has_open_arm == (n_edges > 2 * shape.n_arms));

  if (is_diamond_to_gcc (fn, head))
    {
      EXPECT (shape.kind == PG_DIAMOND);
      n_gcc_diamonds++;
    }
}

static void
check_graph (void)
{
  struct pg_function *fn = random_graph (10, 1);
  for (unsigned b = 0; b < fn->n_blocks; b++)
    if (fn->blocks[b].is_conditional)
      {
	struct pg_shape shape = pg_classify (fn, b, NULL);
	check_shape (fn, b, shape);
	n_conditionals++;
	n_of_kind[shape.kind]++;

	shuffle_edges (fn);
	struct pg_shape again = pg_classify (fn, b, NULL);
	EXPECT (again.kind == shape.kind && again.join == shape.join
		&& again.arms[0] == shape.arms[0]
		&& again.arms[1] == shape.arms[1]);
      }
}

static void
shapes_match_their_definitions (void)
{
  for_each_seed (10000, check_graph);
  for (enum pg_shape_kind kind = 0; kind < PG_SHAPE_KINDS; kind++)
    expect_share (pg_shape_name (kind), n_of_kind[kind], n_conditionals, 10);
  expect_share ("diamond to GCC", n_gcc_diamonds, n_conditionals, 4);
}

static const struct pg_function *
lower (const char *text)
{
  const struct program *program = parse_program (text);
  return lower_change (program, program)->functions[PG_BEFORE];
}

static bool
has_empty_arm (const char *first_arm, const char *second_arm)
{
  const char *text = pg_format (
    arena,
    "bb 2; if lt u1 u2; goto 3 4; bb 3; %s; goto 5; bb 4; %s; goto 5; bb 5",
    first_arm, second_arm);
  return pg_classify (lower (text), 2, NULL).has_empty_arm;
}

static void
an_empty_arm_has_no_statement_or_PHI (void)
{
  EXPECT (has_empty_arm ("", "call"));
  EXPECT (has_empty_arm ("call", ""));
  EXPECT (!has_empty_arm ("call", "call"));
  EXPECT (!has_empty_arm ("u10 = phi 2:u1", "call"));
}

static void
a_collapsed_conditional_becomes_an_arm (void)
{
  const struct pg_function *fn = lower ("bb 2; if lt u1 u2; goto 3 6;"
					"bb 3; if eq u1 0; goto 4 5;"
					"bb 4; goto 6; bb 5; goto 6; bb 6");
  unsigned collapsed[MAX_BLOCKS];
  for (unsigned b = 0; b < MAX_BLOCKS; b++)
    collapsed[b] = PG_NONE;
  EXPECT (pg_classify (fn, 2, collapsed).kind == PG_OTHER_SHAPE);
  collapsed[3] = 6;
  struct pg_shape shape = pg_classify (fn, 2, collapsed);
  EXPECT (shape.kind == PG_TRIANGLE && shape.arms[0] == 3 && shape.join == 6);
  EXPECT (!shape.has_open_arm);
}

int
main (void)
{
  RUN (shapes_match_their_definitions);
  RUN (an_empty_arm_has_no_statement_or_PHI);
  RUN (a_collapsed_conditional_becomes_an_arm);
}
