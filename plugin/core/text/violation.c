/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Explains violations so that they can be followed in a dump: each names the
   definition, the use, the edge, and a path.  */

#include "core/text/violation.h"

enum
{
  /* Of a longer path, only the ends are spelt out.  */
  MAX_PATH_SHOWN = 40
};

const char *
pg_spell_name (struct pg_arena *arena, const struct pg_oracle *oracle,
	       enum pg_side side, unsigned name)
{
  const char *variable = oracle->facts (oracle->data, side, name)->variable;
  return pg_format (arena, "%s_%u", variable ? variable : "", name);
}

static const char *
spell_path (struct pg_arena *arena, const pg_numbers *path)
{
  const char *text = "entry";
  for (unsigned i = 1; i < path->length; i++)
    if (i < MAX_PATH_SHOWN / 2 || path->length - i <= MAX_PATH_SHOWN / 2)
      text = pg_format (arena, "%s -> %u", text, path->at[i]);
    else if (i == MAX_PATH_SHOWN / 2)
      text = pg_format (arena, "%s -> ...", text);
  return text;
}

static const char *
spell_use (struct pg_arena *arena, const struct pg_violation *violation)
{
  if (violation->edge_source == PG_NONE)
    return pg_format (arena, "in block %u", violation->block);
  return pg_format (arena, "by a PHI in block %u, on the edge %u -> %u",
		    violation->block, violation->edge_source,
		    violation->block);
}

pg_numbers
pg_path_avoiding (struct pg_arena *arena, const struct pg_function *fn,
		  unsigned target, unsigned avoided)
{
  /* Search backwards, so that the links lead forwards.  */
  const struct pg_edge **onward
    = PG_NEW (arena, const struct pg_edge *, fn->n_blocks);
  pg_numbers queue = { 0 }, path = { 0 };
  PG_PUSH (arena, queue, target);
  for (unsigned head = 0; head < queue.length; head++)
    {
      const struct pg_block *block = &fn->blocks[queue.at[head]];
      for (unsigned i = 0; i < block->n_preds; i++)
	{
	  const struct pg_edge *edge = block->preds[i];
	  if (edge->is_dead || edge->source == avoided
	      || edge->source == target || onward[edge->source])
	    continue;
	  onward[edge->source] = edge;
	  PG_PUSH (arena, queue, edge->source);
	}
    }
  if (target != PG_ENTRY_BLOCK && !onward[PG_ENTRY_BLOCK])
    return path;
  for (unsigned b = PG_ENTRY_BLOCK; b != target; b = onward[b]->target)
    PG_PUSH (arena, path, b);
  PG_PUSH (arena, path, target);
  return path;
}

/* A path to the use that does not run the definition first.  */

static pg_numbers
find_bypass (struct pg_arena *arena, const struct pg_function *fn,
	     const struct pg_violation *violation)
{
  bool is_on_edge = violation->edge_source != PG_NONE;
  pg_numbers path = pg_path_avoiding (
    arena, fn, is_on_edge ? violation->edge_source : violation->block,
    fn->names[violation->name].definition.block);
  if (is_on_edge)
    PG_PUSH (arena, path, violation->block);
  return path;
}

struct pg_judgement
pg_explain_violation (struct pg_arena *arena, const struct pg_function *fn,
		      const struct pg_oracle *oracle,
		      const struct pg_violation *violation)
{
  struct pg_judgement judgement = { .verdict = PG_REFUTED };
  const char *name = pg_spell_name (arena, oracle, PG_AFTER, violation->name);
  const char *use = spell_use (arena, violation);
  unsigned block = violation->block;
  unsigned def_block = fn->names[violation->name].definition.block;
  switch (violation->kind)
    {
    case PG_NOT_DOMINATED:
      judgement.reason = PG_USE_NOT_DOMINATED;
      judgement.paths[PG_AFTER] = find_bypass (arena, fn, violation);
      judgement.witness = pg_format (
	arena,
	"%s is defined in block %u and used %s, but the path %s avoids the "
	"definition%s",
	name, def_block, use, spell_path (arena, &judgement.paths[PG_AFTER]),
	def_block == block && violation->edge_source == PG_NONE
	  ? ", which comes later in the block"
	  : "");
      break;
    case PG_RELEASED_NAME:
      judgement.reason = PG_USES_RELEASED_NAME;
      judgement.witness = pg_format (
	arena, "%s was released, but is still used %s", name, use);
      break;
    case PG_NO_DEFINITION:
      judgement.reason = PG_USES_UNDEFINED_NAME;
      judgement.witness
	= pg_format (arena, "%s has no definition, but is used %s", name, use);
      break;
    case PG_SECOND_DEFINITION:
      judgement.reason = PG_DEFINES_TWICE;
      judgement.witness = pg_format (
	arena, "%s is defined a second time in block %u", name, block);
      break;
    case PG_WRONG_ARITY:
      judgement.reason = PG_BREAKS_PHI;
      judgement.witness
	= violation->edge_source == PG_NONE
	    ? pg_format (arena,
			 "the PHI for %s in block %u has the wrong number "
			 "of arguments for %u edges",
			 name, block, fn->blocks[block].n_preds)
	    : pg_format (arena,
			 "the PHI for %s has no argument on the edge %u -> %u",
			 name, violation->edge_source, block);
      break;
    case PG_STALE_MEMORY:
      judgement.reason = PG_BREAKS_VIRTUAL_CHAIN;
      judgement.witness = pg_format (
	arena, "%s is used %s, but is not the state of memory there", name,
	use);
      break;
    case PG_ABNORMAL_OVERLAP:
      judgement.reason = PG_OVERLAPS_ABNORMAL;
      judgement.witness = pg_format (
	arena, "%s is still live where %s is defined, in block %u", name,
	pg_spell_name (arena, oracle, PG_AFTER, violation->other), block);
      break;
    }
  return judgement;
}
