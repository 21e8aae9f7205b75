/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Judges one run of a pass: first the invariants of SSA form, then, if those
   hold, that the regions cover the change, and then the proof of each.  */

#include "core/guard/check.h"

#include "core/passes/account.h"
#include "core/refutation/judge.h"

static pg_violations
find_violations (const struct pg_change *change, enum pg_side side)
{
  return pg_check_ssa (change->arena, change->functions[side],
		       &change->dominators[side], true);
}

/* Refute the regions that broke SSA form, and return whether any did.  */

static bool
blame_violations (struct pg_change *change)
{
  pg_violations found = find_violations (change, PG_AFTER);
  if (!found.length)
    return false;

  /* By name, the kinds of violation that it had before.  */
  unsigned *old_kinds
    = PG_NEW (change->arena, unsigned, change->functions[PG_BEFORE]->n_names);
  pg_violations old = find_violations (change, PG_BEFORE);
  PG_FOR_EACH (violation, old)
    {
      old_kinds[violation->name] |= 1U << violation->kind;
      change->was_broken_before |= violation->kind != PG_ABNORMAL_OVERLAP;
    }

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

/* Pass on the defects that ARE_FINDINGS, or else the others, to judgements
   that are no findings yet.  Return whether there are any.  A pass need not
   keep up a block that the cleanup is about to remove.  */

static bool
blame_defects (struct pg_change *change, bool are_findings)
{
  bool has_any = false;
  PG_FOR_EACH (defect, change->defects)
    if ((defect->judgement.verdict != PG_UNKNOWN) == are_findings
	&& (defect->block == PG_NONE
	    || pg_is_reachable (&change->dominators[PG_AFTER], defect->block)))
      {
	has_any = true;
	struct pg_judgement *judgement = pg_judgement_near (change, defect);
	if (judgement->verdict == PG_PROVED
	    || judgement->verdict == PG_UNKNOWN)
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
