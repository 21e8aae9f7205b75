/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Lists the code of a region.  */

#include "core/report/listing.h"

#include <stdio.h>
#include <stdlib.h>

#include "core/text/violation.h"

enum
{
  /* A PHI with more arguments shows only those that come from the region.  */
  MAX_ARGUMENTS = 8
};

struct lister
{
  struct pg_arena *arena;
  const struct pg_change *change;
  unsigned region;
  enum pg_side side;
  const struct pg_speller *speller;
};

static const char *
spell_argument (const struct lister *lister, struct pg_argument argument)
{
  if (argument.name)
    return pg_spell_name (lister->arena, lister->change->oracle, lister->side,
			  argument.name);
  return argument.constant
	   ? lister->speller->constant (lister->arena, argument.constant)
	   : "?";
}

static struct pg_line
list_phi (const struct lister *lister, unsigned b, const struct pg_phi *phi)
{
  const struct pg_change *change = lister->change;
  const struct pg_block *block = &change->functions[lister->side]->blocks[b];
  const struct pg_function *other = change->functions[!lister->side];
  const struct pg_phi *twin = pg_defining_phi (other, phi->result);
  bool is_changed = !twin;
  const char *arguments = "";
  unsigned n_shown = 0;
  for (unsigned i = 0; i < phi->n_arguments && i < block->n_preds; i++)
    {
      unsigned source = block->preds[i]->source;
      if (n_shown == MAX_ARGUMENTS
	  || (block->n_preds > MAX_ARGUMENTS
	      && pg_region_of_edge (change, block->preds[i])
		   != lister->region))
	continue;
      const struct pg_edge *edge = pg_find_edge (other, source, b);
      is_changed = is_changed || !edge || edge->index >= twin->n_arguments
		   || !pg_same_argument (phi->arguments[i],
					 twin->arguments[edge->index]);
      arguments = pg_format (
	lister->arena, "%s%s%s(%u)", arguments, n_shown++ ? ", " : "",
	spell_argument (lister, phi->arguments[i]), source);
    }
  const char *result
    = spell_argument (lister, (struct pg_argument){ phi->result, NULL });
  return (struct pg_line){
    pg_format (lister->arena, "%s = PHI <%s%s>", result, arguments,
	       n_shown < phi->n_arguments ? ", ..." : ""),
    is_changed
  };
}

static struct pg_listed_block
list_block (const struct lister *lister, unsigned b, bool with_phis)
{
  const struct pg_change *change = lister->change;
  const struct pg_function *fn = change->functions[lister->side];
  const struct pg_block *block = &fn->blocks[b];
  struct pg_listed_block listed = { .number = b };
  for (unsigned i = 0; with_phis && i < block->n_phis; i++)
    if (!fn->names[block->phis[i].result].is_virtual)
      PG_PUSH (lister->arena, listed.lines,
	       list_phi (lister, b, &block->phis[i]));
  const struct pg_stretch *stretch
    = change->regions.at[lister->region].stretch;
  unsigned end = stretch ? stretch->to[lister->side] : block->n_stmts;
  for (unsigned i = stretch ? stretch->from[lister->side] : 0; i < end; i++)
    {
      const struct pg_stmt *stmt = &block->stmts[i];
      struct pg_position here = { b, i, false };
      if (pg_region_at (change, lister->side, here) == lister->region)
	PG_PUSH (lister->arena, listed.lines,
		 (struct pg_line){
		   lister->speller->stmt (lister->arena, stmt->handle),
		   pg_is_changed (change, b, stmt) });
    }
  for (unsigned i = 0; i < block->n_succs; i++)
    if (pg_region_of_edge (change, block->succs[i]) == lister->region)
      PG_PUSH (lister->arena, listed.succs, *block->succs[i]);
  return listed;
}

static bool
is_listed (const pg_listing *listing, unsigned b)
{
  for (unsigned i = listing->length; i-- > 0;)
    if (listing->at[i].number == b)
      return true;
  return false;
}

pg_listing
pg_list_region (struct pg_arena *arena, const struct pg_change *change,
		unsigned number, enum pg_side side,
		const struct pg_speller *speller)
{
  const struct lister lister = { arena, change, number, side, speller };
  pg_listing listing = { 0 };
  PG_FOR_EACH (b, change->regions.at[number].blocks)
    if (change->functions[side]->blocks[*b].exists)
      PG_PUSH (
	arena, listing,
	list_block (&lister, *b, change->cuts[*b].top_region == number));

  for (unsigned i = 0, n_inside = listing.length; i < n_inside; i++)
    for (unsigned s = 0; s < listing.at[i].succs.length; s++)
      {
	unsigned exit = listing.at[i].succs.at[s].target;
	if (change->cuts[exit].top_region != number
	    && !is_listed (&listing, exit))
	  PG_PUSH (arena, listing, list_block (&lister, exit, true));
      }
  return listing;
}

static void
print_block (FILE *out, const struct pg_listed_block *block)
{
  static const char *const kinds[] = { [PG_EDGE_PLAIN] = "",
				       [PG_EDGE_TRUE] = "true: ",
				       [PG_EDGE_FALSE] = "false: ",
				       [PG_EDGE_EH] = "exception: ",
				       [PG_EDGE_ABNORMAL] = "abnormal: " };
  fprintf (out, "<bb %u>:\n", block->number);
  PG_FOR_EACH (line, block->lines)
    fprintf (out, "  %s\n", line->text);
  PG_FOR_EACH (edge, block->succs)
    fprintf (out, "  %sgoto <bb %u>;\n", kinds[edge->kind], edge->target);
}

const char *
pg_spell_listing (struct pg_arena *arena, const pg_listing *listing)
{
  if (!listing->length)
    return NULL;
  char *text;
  size_t length;
  FILE *out = open_memstream (&text, &length);
  if (!out)
    abort ();
  PG_FOR_EACH (block, *listing)
    print_block (out, block);
  fclose (out);
  const char *copy = pg_format (arena, "%s", text);
  free (text);
  return copy;
}
