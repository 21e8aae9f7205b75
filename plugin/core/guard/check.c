/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Judges one run of a pass: first the invariants of SSA form, then, if those
   hold, that the regions cover the change, and then the proof of each.  */

#include "core/guard/check.h"

#include "core/passes/account.h"
#include "core/refutation/judge.h"

/* The abnormal names that the regions mention after the pass.  */

static pg_numbers
find_abnormal_names (const struct pg_change *change)
{
  const struct pg_function *fn = change->functions[PG_AFTER];
  pg_numbers names = { 0 };
  for (unsigned name = 1; name < fn->n_names; name++)
    if (fn->names[name].is_abnormal && !fn->names[name].is_virtual)
      PG_PUSH (change->arena, names, name);
  if (!names.length)
    return names;

  bool *is_mentioned = PG_NEW (change->arena, bool, fn->n_names);
  for (unsigned b = 0; b < fn->n_blocks; b++)
    {
      const struct pg_block *block = &fn->blocks[b];
      for (unsigned p = 0; p < block->n_phis; p++)
	for (unsigned i = 0;
	     i < block->phis[p].n_arguments && i < block->n_preds; i++)
	  if (change->cuts[b].has_top
	      || pg_region_of_edge (change, block->preds[i]) != PG_NONE)
	    is_mentioned[block->phis[p].arguments[i].name]
	      = is_mentioned[block->phis[p].result] = true;
      for (unsigned i = 0; i < block->n_stmts; i++)
	{
	  const struct pg_stmt *stmt = &block->stmts[i];
	  struct pg_position here = { b, i, false };
	  if (pg_region_at (change, PG_AFTER, here) == PG_NONE)
	    continue;
	  for (unsigned u = 0; u < stmt->n_uses; u++)
	    is_mentioned[stmt->uses[u]] = true;
	  for (unsigned d = 0; d < stmt->n_defs; d++)
	    is_mentioned[stmt->defs[d]] = true;
	}
    }
  pg_numbers mentioned = { 0 };
  PG_FOR_EACH (name, names)
    if (is_mentioned[*name])
      PG_PUSH (change->arena, mentioned, *name);
  return mentioned;
}

static pg_violations
find_violations (const struct pg_change *change, enum pg_side side,
		 const pg_numbers *abnormal_names)
{
  const struct pg_function *fn = change->functions[side];
  pg_violations found
    = pg_check_ssa (change->arena, fn, &change->dominators[side]);
  pg_check_overlaps (change->arena, fn, abnormal_names, &found);
  return found;
}

/* Refute the regions that broke SSA form, and return whether any did.  */

static bool
blame_violations (struct pg_change *change)
{
  pg_numbers abnormal_names = find_abnormal_names (change);
  pg_violations found = find_violations (change, PG_AFTER, &abnormal_names);
  if (!found.length)
    return false;

  /* By name, the kinds of violation that it had before.  */
  unsigned *old_kinds
    = PG_NEW (change->arena, unsigned, change->functions[PG_BEFORE]->n_names);
  pg_violations old = find_violations (change, PG_BEFORE, &abnormal_names);
  PG_FOR_EACH (violation, old)
    old_kinds[violation->name] |= 1U << violation->kind;
  change->was_broken_before = old.length != 0;

  bool is_broken = false;
  PG_FOR_EACH (violation, found)
    {
      if (old_kinds[violation->name] & 1U << violation->kind)
	continue;
      is_broken = true;
      pg_blame_violation (change, violation);
    }
  return is_broken;
}

/* The judgement of the region nearest to DEFECT.  */

static struct pg_judgement *
judgement_near (struct pg_change *change, const struct pg_defect *defect)
{
  if (defect->block == PG_NONE)
    return &change->stray;
  const struct pg_cuts *cuts = &change->cuts[defect->block];
  unsigned region
    = cuts->top_region != PG_NONE ? cuts->top_region : cuts->body_region;
  /* With two to choose from, bisection must tell.  */
  bool is_ambiguous
    = cuts->body_region != PG_NONE && cuts->body_region != region;
  return region == PG_NONE || is_ambiguous
	   ? &change->stray
	   : &change->regions.at[region].judgement;
}

/* Pass on the defects that ARE_FINDINGS, or else the others, to judgements
   that are no findings yet.  Return whether there are any.  A pass need not
   keep up a block that the cleanup is about to remove.  */

static bool
blame_defects (struct pg_change *change, bool are_findings)
{
  bool has_any = false;
  PG_FOR_EACH (defect, change->defects)
    if (pg_is_finding (defect->judgement.verdict) == are_findings
	&& (defect->block == PG_NONE
	    || pg_is_reachable (&change->dominators[PG_AFTER], defect->block)))
      {
	has_any = true;
	struct pg_judgement *judgement = judgement_near (change, defect);
	if (!pg_is_finding (judgement->verdict))
	  *judgement = defect->judgement;
      }
  return has_any;
}

/* Whether the pass records a fact that belongs to no statement.  */

static bool
has_stray_facts (const struct pg_change *change)
{
  const struct pg_function *before = change->functions[PG_BEFORE];
  const struct pg_function *after = change->functions[PG_AFTER];
  for (unsigned name = 1; name < after->n_names; name++)
    if (after->names[name].is_default && after->names[name].has_new_facts)
      return true;
  for (unsigned i = 1; i < after->n_loops; i++)
    {
      const struct pg_loop none = { 0 }, *loop = &after->loops[i];
      const struct pg_loop *old
	= i < before->n_loops ? &before->loops[i] : &none;
      if (loop->header == PG_NONE)
	continue;
      if ((loop->is_finite && !old->is_finite)
	  || (loop->has_bound
	      && (!old->has_bound || loop->bound < old->bound)))
	return true;
    }
  return false;
}

static void
prove_change (struct pg_change *change)
{
  if (!pg_regions_cover_change (change))
    {
      change->stray = (struct pg_judgement){
	PG_UNKNOWN, PG_UNMODELLED_CHANGE,
	.witness = "its regions do not cover all that it changes"
      };
      return;
    }
  if (has_stray_facts (change))
    change->stray.reason = PG_STRAY_FACT;
  else
    change->stray.verdict = PG_PROVED;
  if (change->regions.length)
    {
      pg_find_exports (change);
      pg_judge_regions (change);
    }
}

void
pg_check_change (struct pg_change *change, const struct pg_pass *pass)
{
  for (unsigned side = 0; side < PG_SIDES; side++)
    change->dominators[side]
      = pg_find_dominators (change->arena, change->functions[side]);
  change->is_by_statement = pass->is_by_statement;
  change->removes_stores = pass->removes_stores;
  change->rewrites_loads = pass->rewrites_loads;
  pg_locate_stmts (change);
  pg_propose_regions (change, pass);

  /* A check that a crash cuts short stays unfinished too.  */
  change->is_unfinished = true;
  if (!blame_violations (change) && !blame_defects (change, true))
    {
      prove_change (change);
      blame_defects (change, false);
      change->is_unfinished = false;
    }
  pg_apply_own_rule (change, pass);
}
