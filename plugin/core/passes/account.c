/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds the regions and rewrites of a change, and which are at fault.  */

#include "core/passes/account.h"

#include "core/passes/statements.h"
#include "core/regions/cuts.h"
#include "core/text/violation.h"

void
pg_propose_regions (struct pg_change *change, const struct pg_pass *pass)
{
  pg_cut_blocks (change);
  struct pg_attribution attribution = pass->attribute (change);
  pg_find_regions (change, &attribution);
  if (pass->is_by_statement)
    pg_attribute_to_statements (change);
}

static unsigned
region_of_definition (const struct pg_change *change, enum pg_side side,
		      unsigned name)
{
  struct pg_position at = change->functions[side]->names[name].definition;
  return at.block == PG_NONE ? PG_NONE : pg_region_at (change, side, at);
}

/* The judgement of the region nearest to VIOLATION.  */

static struct pg_judgement *
judgement_for (struct pg_change *change, const struct pg_violation *violation)
{
  const struct pg_cuts *cuts = &change->cuts[violation->block];
  const unsigned nearest[] = {
    violation->edge_source == PG_NONE
      ? PG_NONE
      : change->cuts[violation->edge_source].body_region,
    region_of_definition (change, PG_BEFORE, violation->name),
    region_of_definition (change, PG_AFTER, violation->name),
    cuts->top_region,
    cuts->body_region,
  };
  for (unsigned i = 0; i < sizeof nearest / sizeof *nearest; i++)
    if (nearest[i] != PG_NONE)
      return &change->regions.at[nearest[i]].judgement;
  return &change->stray;
}

void
pg_blame_violation (struct pg_change *change,
		    const struct pg_violation *violation)
{
  struct pg_judgement *judgement = judgement_for (change, violation);
  if (!judgement->witness)
    *judgement = pg_explain_violation (
      change->arena, change->functions[PG_AFTER], change->oracle, violation);
}

struct pg_judgement *
pg_judgement_near (struct pg_change *change, const struct pg_defect *defect)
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

static void
apply_to_region (const struct pg_change *change, const struct pg_pass *pass,
		 struct pg_region *region)
{
  for (unsigned i = 0; i < region->rewrites.length; i++)
    {
      struct pg_rewrite *rewrite = &region->rewrites.at[i];
      rewrite->kind = pass->name_rewrite
			? pass->name_rewrite (change, region, rewrite)
			: pass->kind;
      if (region->culprit == PG_NONE && pass->forbids
	  && pass->forbids (change, rewrite, &region->judgement.reason))
	{
	  region->judgement.verdict = PG_FORBIDDEN;
	  region->culprit = i;
	}
    }
}

void
pg_apply_own_rule (struct pg_change *change, const struct pg_pass *pass)
{
  PG_FOR_EACH (region, change->regions)
    apply_to_region (change, pass, region);
}
