/* SPDX-License-Identifier: GPL-3.0-or-later */
/* phiprop, which turns a load through a PHI of addresses into a PHI of loads.

     p = PHI <&a, &b>;            x = PHI <a, b>;
     x = *p;               =>     */

#include "core/passes/statements.h"

enum
{
  MAX_COPIES = 8
};

/* The block of the PHI that NAME is a copy of, or PG_NONE.  */

static unsigned
find_join (const struct pg_change *change, unsigned name)
{
  const struct pg_function *before = change->functions[PG_BEFORE];
  for (unsigned i = 0; i < MAX_COPIES && !pg_defining_phi (before, name); i++)
    {
      const struct pg_stmt *copy = pg_defining_stmt (before, name);
      if (!copy || copy->n_uses != 1 || copy->memory_in)
	break;
      name = copy->uses[0];
    }
  return pg_defining_phi (before, name) ? before->names[name].definition.block
					: PG_NONE;
}

/* Whether the old LOAD, in block B, has become a copy of a name that an
   earlier load from the same state of memory defined.  */

static bool
repeats_load (const struct pg_change *change, unsigned b,
	      const struct pg_stmt *load)
{
  const struct pg_function *before = change->functions[PG_BEFORE];
  const struct pg_stmt *copy
    = load->n_defs
	? pg_defining_stmt (change->functions[PG_AFTER], load->defs[0])
	: NULL;
  const struct pg_stmt *first = copy && copy->n_uses == 1
				  ? pg_defining_stmt (before, copy->uses[0])
				  : NULL;
  if (!first || first->memory_in != load->memory_in)
    return false;
  unsigned def_block = before->names[copy->uses[0]].definition.block;
  return def_block != b
	 && pg_dominates (&change->dominators[PG_BEFORE], def_block, b);
}

/* Have the end of block B, which leads to JOIN, checked.  If it is an arm of a
   block that changed, its PHI arguments may be the results of loads there.  */

static void
take_end (const struct pg_change *change, struct pg_attribution *found,
	  unsigned b, unsigned join)
{
  const struct pg_block *blocks = change->functions[PG_BEFORE]->blocks;
  unsigned head
    = blocks[b].n_preds == 1 ? blocks[b].preds[0]->source : PG_NONE;
  bool follows_change
    = head != PG_NONE && change->cuts[head].has_body
      && pg_dominates (&change->dominators[PG_BEFORE], head, join)
      && head != join && blocks[head].loop == blocks[join].loop;
  pg_extend (change, found,
	     (struct pg_extension){ b, follows_change, true, NULL });
  if (follows_change)
    pg_extend (change, found,
	       (struct pg_extension){ head, .reaches_end = true });
}

static struct pg_attribution
attribute (const struct pg_change *change)
{
  const struct pg_function *before = change->functions[PG_BEFORE];
  struct pg_attribution found = { 0 };
  for (unsigned b = 0; b < before->n_blocks; b++)
    for (unsigned i = change->cuts[b].from[PG_BEFORE];
	 i < change->cuts[b].to[PG_BEFORE]; i++)
      {
	const struct pg_stmt *stmt = &before->blocks[b].stmts[i];
	if (!stmt->memory_in || !stmt->n_uses
	    || !pg_is_changed (change, b, stmt)
	    || repeats_load (change, b, stmt))
	  continue;
	/* The address of the load comes after any of a store.  */
	unsigned join = find_join (change, stmt->uses[stmt->n_uses - 1]);
	if (join == PG_NONE)
	  continue;
	pg_take_ways (change, &found, join, b);
	for (unsigned p = 0; p < before->blocks[join].n_preds; p++)
	  take_end (change, &found, before->blocks[join].preds[p]->source,
		    join);
      }
  return found;
}

const struct pg_pass pg_phiprop = { .name = "phiprop",
				    .flag = "tree-phiprop",
				    .is_on_by_default = true,
				    .is_by_statement = true,
				    .attribute = attribute,
				    .kind = PG_LOAD_HOISTING };
