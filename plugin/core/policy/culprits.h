/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Decides which conditionals to shield in each run of a pass, until a run has
   nothing bad in it.  */

#ifndef PHIGUARD_CULPRITS_H
#define PHIGUARD_CULPRITS_H

#include "core/passes/pass.h"

enum pg_standing
{
  PG_SUSPECT,
  /* Its rewrite was good while the outer conditionals were shielded.  */
  PG_CLEARED,
  /* Shielded for now, to get at the inner conditionals.  */
  PG_HELD,
  PG_VETOED,
  /* It was vetoed, but that did not remove the bad change.  */
  PG_ACQUITTED,
  /* Shielded by the user.  */
  PG_OFF
};

struct pg_culprit
{
  struct pg_rewrite rewrite;
  struct pg_judgement judgement;
  /* Its region in the run that was just judged, or PG_NONE.  */
  unsigned region;
};

struct pg_inquiry
{
  /* Given by the caller.  */
  struct pg_arena *arena;
  const struct pg_pass *pass;
  bool vetoes_unknown;

  /* In order of discovery.  */
  PG_VECTOR (struct pg_culprit) culprits;
  /* The last failure that no region's rewrites explained.  */
  struct pg_judgement failure;

  /* By block.  */
  unsigned n_blocks;
  enum pg_standing *standings;
  bool *is_shielded;
  unsigned n_runs;

  /* The rewrites of bad regions that are being taken apart, inner first.  */
  PG_VECTOR (pg_numbers) nests;

  /* While FAILURE is being tracked down, only the first N_ALLOWED candidates
     are left open.  It is absent with N_GOOD of them, present with N_BAD.  */
  bool is_bisecting;
  PG_VECTOR (struct pg_rewrite) candidates;
  unsigned n_allowed, n_good, n_bad;
};

enum pg_step
{
  PG_KEEP_RUN,
  PG_RUN_AGAIN,
  PG_SKIP_PASS
};

/* Whether JUDGEMENT, from CHANGE, rules out keeping that run.  */
bool pg_rules_out_run (const struct pg_change *change,
		       const struct pg_judgement *judgement,
		       bool vetoes_unknown);

void pg_open_inquiry (struct pg_inquiry *inquiry, unsigned n_blocks);
void pg_switch_off (struct pg_inquiry *inquiry, unsigned block);

/* Give the standing of BLOCK to the rest of the chain that CHANGE replaces.
   Else the pass would make a switch of that rest, or could make none.  */
void pg_spread_along_chain (struct pg_inquiry *inquiry,
			    const struct pg_change *change, unsigned block);

/* Take in the outcome of a run.  For one that could not be checked, CHANGE has
   only its stray judgement.  */
enum pg_step pg_judge_run (struct pg_inquiry *inquiry,
			   const struct pg_change *change);

/* After PG_RUN_AGAIN, set IS_SHIELDED for the next run on FN.  */
void pg_plan_run (struct pg_inquiry *inquiry, const struct pg_function *fn);

#endif
