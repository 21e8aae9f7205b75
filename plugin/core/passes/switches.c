/* SPDX-License-Identifier: GPL-3.0-or-later */
/* iftoswitch, which makes a switch of a chain of tests; and switchconv, which
   makes a table or a formula of a switch whose cases only pick constants.  */

#include "core/passes/pass.h"

/* One rewrite for each conditional of PASS that CHANGE replaces.  Those
   further down a chain go with their blocks.  */

static struct pg_attribution
attribute_to_heads (const struct pg_change *change, const struct pg_pass *pass)
{
  const struct pg_function *before = change->functions[PG_BEFORE];
  struct pg_attribution found = { 0 };
  for (unsigned b = 0; b < before->n_blocks; b++)
    if (pg_is_site (pass, &before->blocks[b])
	&& change->functions[PG_AFTER]->blocks[b].exists
	&& pg_is_changed (change, b, pg_last_stmt (&before->blocks[b])))
      PG_PUSH (change->arena, found.rewrites,
	       (struct pg_rewrite){ b, .removes_branch = true });
  return found;
}

static struct pg_attribution
attribute_to_chains (const struct pg_change *change)
{
  return attribute_to_heads (change, &pg_iftoswitch);
}

/* An empty case may stay, although the table has taken some of its values. */

static struct pg_attribution
attribute_to_switches (const struct pg_change *change)
{
  const struct pg_block *blocks = change->functions[PG_BEFORE]->blocks;
  struct pg_attribution found = attribute_to_heads (change, &pg_switchconv);
  PG_FOR_EACH (rewrite, found.rewrites)
    for (unsigned i = 0; i < blocks[rewrite->block].n_succs; i++)
      {
	unsigned arm = blocks[rewrite->block].succs[i]->target;
	if (!blocks[arm].n_stmts && blocks[arm].n_preds == 1)
	  pg_take_whole (change, &found, arm);
      }
  return found;
}

/* The pass also merges the cases of a switch that it keeps.  */

static enum pg_rewrite_kind
name_conversion (const struct pg_change *change,
		 const struct pg_region *region,
		 const struct pg_rewrite *rewrite)
{
  (void) region;
  return change->functions[PG_AFTER]->blocks[rewrite->block].is_switch
	   ? PG_SIMPLIFICATION
	   : PG_LOOK_UP;
}

const struct pg_pass pg_iftoswitch = { .name = "iftoswitch",
				       .is_on_by_default = true,
				       .replaces_chains = true,
				       .shield = PG_TRAILING_NOP_SHIELD,
				       .attribute = attribute_to_chains,
				       .kind = PG_NEW_SWITCH };

const struct pg_pass pg_switchconv = { .name = "switchconv",
				       .is_on_by_default = true,
				       .is_by_switch = true,
				       .shield = PG_TRAILING_NOP_SHIELD,
				       .attribute = attribute_to_switches,
				       .name_rewrite = name_conversion };
