/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Verifies SSA form and the cached dominator tree after a pass.  */

#include "gcc/run/crash.h"
#include "gcc/verify.h"

#include "gcc/diagnostics.h"
#include "gcc/lower/skeleton.h"

namespace phiguard
{

pg_function *
lower_function (pg_arena *arena)
{
  pg_function *fn
    = blank_function (arena, last_basic_block_for_fn (cfun), num_ssa_names);
  lower_code (arena, fn, vec_safe_address (SSANAMES (cfun)), num_ssa_names);
  return fn;
}

unsigned *
cached_dominators (pg_arena *arena, const pg_function *fn)
{
  unsigned *cached = reserve<unsigned> (arena, fn->n_blocks);
  for (unsigned b = 0; b < fn->n_blocks; b++)
    {
      basic_block dominator = NULL;
      if (b >= NUM_FIXED_BLOCKS && fn->blocks[b].exists
	  && dom_info_available_p (CDI_DOMINATORS))
	dominator = get_immediate_dominator (CDI_DOMINATORS,
					     BASIC_BLOCK_FOR_FN (cfun, b));
      cached[b] = dominator ? dominator->index : PG_NONE;
    }
  return cached;
}

void
repair_dominator_tree (const char *name, const pg_judgement &judgement,
		       bool was_stale)
{
  if (!pg_is_finding (judgement.verdict))
    return;
  pg_record what = start_record (name, UNKNOWN_LOCATION);
  what.rewrite = PG_DOMINATOR_TREE;
  what.judgement = judgement;
  what.is_vetoed = options.action != PG_ACTION_REPORT;
  if (what.is_vetoed)
    free_dominance_info (CDI_DOMINATORS);

  if (was_stale)
    {
      inform (
	what.location,
	"phiguard: the cached dominator tree was already stale before %s",
	name);
      return;
    }
  pg_arena arena = {};
  submit_damage (what,
		 pg_format (&arena,
			    "the cached dominator tree is stale after %s; the "
			    "SSA form itself is valid",
			    name),
		 false);
  pg_arena_clear (&arena);
}

void
verify_final_state (const char *name)
{
  pg_arena arena = {};
  pg_judgement ssa = {}, dominator_tree = {};
  /* What the verifier cannot get through is left to GCC's own checks.  */
  with_recovery ([&] {
    const pg_function *fn = lower_function (&arena);
    pg_dominators dominators = pg_find_dominators (&arena, fn);
    pg_violations found = pg_check_ssa (&arena, fn, &dominators, false);
    oracle answers (&arena, NULL);
    if (found.length)
      ssa = pg_explain_violation (&arena, fn, &answers.hooks, &found.at[0]);
    else
      dominator_tree = pg_judge_dominator_tree (
	&arena, fn, &dominators, cached_dominators (&arena, fn));
  });

  repair_dominator_tree (name, dominator_tree, false);
  if (pg_is_finding (ssa.verdict))
    {
      pg_record what = start_record (name, UNKNOWN_LOCATION);
      what.judgement = ssa;
      submit_damage (what,
		     pg_format (&arena,
				"this function is broken after %s and its "
				"cleanup, too late to undo: %s",
				name, pg_reason_phrase (ssa.reason)),
		     true);
    }
  pg_arena_clear (&arena);
}

} // namespace phiguard
