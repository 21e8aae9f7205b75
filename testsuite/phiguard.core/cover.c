/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The check of regions against wrong proposals.  Each is a right one with one
   thing spoilt.  */

#include "core/passes/account.h"
#include "support/generate.h"

static struct pg_change *change;

static void
propose (const struct program *before, const struct program *after,
	 const struct pg_pass *pass)
{
  change = lower_change (before, after);
  for (unsigned side = 0; side < PG_SIDES; side++)
    change->dominators[side]
      = pg_find_dominators (arena, change->functions[side]);
  change->is_by_statement = pass->is_by_statement;
  change->removes_stores = pass->removes_stores;
  pg_locate_stmts (change);
  pg_propose_regions (change, pass);
}

static void
drop_top (struct pg_cuts *cuts)
{
  cuts->has_top = cuts->joins_top = false;
  cuts->top_length[PG_AFTER] = 0;
  cuts->top_region = PG_NONE;
}

static void
drop_body (struct pg_cuts *cuts)
{
  cuts->has_body = cuts->reaches_end = cuts->joins_top = false;
  cuts->body_region = PG_NONE;
}

static void
drop_edges (struct pg_cuts *cuts)
{
  cuts->reaches_end = false;
}

static void
drop_stretch (struct pg_cuts *cuts)
{
  cuts->stretches.length--;
}

static void
start_later (struct pg_cuts *cuts)
{
  cuts->from[PG_BEFORE]++;
  cuts->from[PG_AFTER]++;
}

static void
end_earlier (struct pg_cuts *cuts)
{
  cuts->to[PG_BEFORE]--;
  cuts->to[PG_AFTER]--;
}

static void
end_too_late (struct pg_cuts *cuts)
{
  cuts->to[PG_AFTER] += 10;
}

static void
take_last_stmt (struct pg_cuts *cuts)
{
  cuts->to[PG_BEFORE]++;
  cuts->to[PG_AFTER]++;
}

static void
overlap_stretch (struct pg_cuts *cuts)
{
  cuts->from[PG_BEFORE] = cuts->from[PG_AFTER] = 0;
}

static void
orphan_stretch (struct pg_cuts *cuts)
{
  cuts->stretches.at->region = cuts->body_region;
}

static void
unlist (struct pg_cuts *cuts)
{
  change->regions.at[cuts->body_region].blocks.length = 0;
}

static void
forget_body_flag (struct pg_cuts *cuts)
{
  cuts->has_body = false;
}

static void
part_from_top (struct pg_cuts *cuts)
{
  cuts->joins_top = false;
}

static void
join_missing_top (struct pg_cuts *cuts)
{
  cuts->joins_top = true;
}

/* A new region that lists the block of CUTS.  */

static unsigned
new_region (const struct pg_cuts *cuts)
{
  struct pg_region region = { 0 };
  PG_PUSH (arena, region.blocks, (unsigned) (cuts - change->cuts));
  PG_PUSH (arena, change->regions, region);
  return change->regions.length - 1;
}

static void
isolate_top (struct pg_cuts *cuts)
{
  cuts->top_region = new_region (cuts);
}

static void
isolate_body (struct pg_cuts *cuts)
{
  cuts->body_region = new_region (cuts);
}

#define TRIANGLE(HEAD, ARM, JOIN)                                             \
  "bb 2;" HEAD "; goto 3 4; bb 3;" ARM "; goto 4; bb 4;" JOIN
#define BRANCH "if ne u1 0"
#define CHOICE "u20 = phi 2:u1 3:u2; return u20"

#define EDITED                                                                \
  "bb 2; call; u10 = add u1 1; return u10",                                   \
    "bb 2; call; u10 = add u1 2; return u10"
#define TWO_EDITED                                                            \
  "bb 2; u10 = add u1 1; call; u11 = add u2 1; call u10; return u11",         \
    "bb 2; u10 = add u1 2; call; u11 = add u2 2; call u10; return u11"
#define NEW_TEST                                                              \
  TRIANGLE (BRANCH, "", CHOICE), TRIANGLE ("if ne u1 1", "", CHOICE)
#define NEW_BLOCK                                                             \
  "bb 2; goto 4; bb 4; return", "bb 2; goto 3; bb 3; goto 4; bb 4; return"
#define NEW_PHI                                                               \
  TRIANGLE (BRANCH, "", "return"),                                            \
    TRIANGLE (BRANCH, "", "u20 = phi 2:u1 3:u2; return")

static const struct proposal
{
  const char *name, *before, *after;
  void (*spoil) (struct pg_cuts *cuts);
  unsigned block;
  bool is_by_statement;
} proposals[] = {
  { "an edited statement is left out", EDITED, drop_body, 2, false },
  { "a body starts too late", EDITED, start_later, 2, false },
  { "a body ends too early", EDITED, end_earlier, 2, false },
  { "a body ends beyond its block", EDITED, end_too_late, 2, false },
  { "a body's region does not list it", EDITED, unlist, 2, false },
  { "a body is not flagged", EDITED, forget_body_flag, 2, false },
  { "a body joins no top", EDITED, join_missing_top, 2, false },
  { "a stretch is left out", TWO_EDITED, drop_stretch, 2, true },
  { "a stretch overlaps the body", TWO_EDITED, overlap_stretch, 2, true },
  { "a stretch has no region", TWO_EDITED, orphan_stretch, 2, true },
  { "a new statement is left out", "bb 2; call; return",
    "bb 2; u10 = div u1 u2; call; return", drop_body, 2, false },
  { "a removed store is left out", "bb 2; store p3 u1; call; return",
    "bb 2; call; return", drop_body, 2, false },
  { "a new order is left out", "bb 2; store p3 u1; call; return",
    "bb 2; call; store p3 u1; return", drop_body, 2, false },
  { "a new range is left out", "bb 2; u10 = add u1 1; return u10",
    "bb 2; u10 = add u1 1; range u10 1 5; return u10", drop_body, 2, false },
  { "a PHI's new range is left out", TRIANGLE (BRANCH, "", CHOICE),
    TRIANGLE (BRANCH, "", "u20 = phi 2:u1 3:u2; range u20 1 5; return u20"),
    drop_top, 4, false },
  { "a new PHI is left out", NEW_PHI, drop_top, 4, true },
  { "a new PHI argument is left out", TRIANGLE (BRANCH, "", CHOICE),
    TRIANGLE (BRANCH, "", "u20 = phi 2:u1 3:0; return u20"), drop_body, 3,
    true },
  { "swapped edges are left out", TRIANGLE (BRANCH, "call", "return"),
    "bb 2;" BRANCH "; goto 4 3; bb 3; call; goto 4; bb 4; return", drop_body,
    2, true },
  { "a new test lacks its edges", NEW_TEST, drop_edges, 2, true },
  { "edges lack their test", NEW_TEST, start_later, 2, true },
  { "an old test is taken without its edges",
    TRIANGLE ("u10 = add u1 1; if ne u10 0", "", CHOICE),
    TRIANGLE ("u10 = add u1 2; if ne u10 0", "", CHOICE), take_last_stmt, 2,
    true },
  { "a new block is left out", NEW_BLOCK, drop_body, 3, true },
  { "a new block is entered in the middle", NEW_BLOCK, part_from_top, 3,
    true },
  { "an edge to a new block is left out", NEW_BLOCK, drop_body, 2, true },
  { "an edge leads to another region's top", NEW_BLOCK, isolate_body, 2,
    true },
  { "a body joins another region's top", NEW_BLOCK, isolate_top, 3, true },
  { "a definition moves between regions",
    TRIANGLE ("call;" BRANCH, "u10 = add u1 1; call u10", "return"),
    TRIANGLE ("u10 = add u1 1; call;" BRANCH, "call u10", "return"),
    isolate_body, 3, true },
};

static struct pg_attribution
explain_nothing (const struct pg_change *unexplained)
{
  (void) unexplained;
  return (struct pg_attribution){ 0 };
}

static void
reject_when_spoilt (const void *data)
{
  const struct proposal *proposal = data;
  propose (parse_program (proposal->before), parse_program (proposal->after),
	   &(struct pg_pass){ .is_by_statement = proposal->is_by_statement,
			      .attribute = explain_nothing });
  EXPECT (pg_regions_cover_change (change));
  proposal->spoil (&change->cuts[proposal->block]);
  EXPECT (!pg_regions_cover_change (change));
}

/* Attribution is meant only to enlarge regions, but can reach the cuts.  */

static struct pg_attribution
hide_change (const struct pg_change *hidden)
{
  drop_body (&hidden->cuts[2]);
  return (struct pg_attribution){ 0 };
}

static void
a_rejected_proposal_is_unknown (void)
{
  static const char *const texts[] = { EDITED };
  change = lower_change (parse_program (texts[0]), parse_program (texts[1]));
  pg_check_change (change, &(struct pg_pass){ .attribute = hide_change });
  EXPECT (!change->regions.length && change->stray.verdict == PG_UNKNOWN);
  EXPECT (!pg_may_keep (change, true));
}

static void
check_random_edit (void)
{
  const struct program *before = random_program (ARITHMETIC, 'u');
  struct program *after = PG_NEW (arena, struct program, 1);
  *after = *before;
  for (unsigned n = 1 + random_below (3); n > 0; n--)
    edit_at_random (after, 'u');
  PG_FOR_EACH_PASS (pass, ~0U)
    {
      propose (before, after, pass);
      EXPECT (pg_regions_cover_change (change)
	      || pg_check_ssa (arena, change->functions[PG_AFTER],
			       &change->dominators[PG_AFTER], false)
		   .length);
    }
}

static void
what_the_search_proposes_is_accepted (void)
{
  for_each_seed (3000, check_random_edit);
}

int
main (void)
{
  RUN_CASES (reject_when_spoilt, proposals);
  RUN (a_rejected_proposal_is_unknown);
  RUN (what_the_search_proposes_is_accepted);
}
