/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The search for culprits, against a pass whose faults are given by a table.
 */

#include "core/policy/culprits.h"
#include "support/fake-pass.h"

static struct pg_inquiry inquiry;
static unsigned n_runs;

static void
prepare (unsigned n_conditionals, unsigned depth)
{
  pass = (struct fake_pass){ n_conditionals, .depth = depth };
  inquiry = (struct pg_inquiry){ arena, &pg_phiopt, .vetoes_unknown = true };
  pg_open_inquiry (&inquiry, n_conditionals + 1);
}

static enum pg_step
guard_pass (void)
{
  const struct pg_function *fn = fake_function ();
  for (n_runs = 0;; pg_plan_run (&inquiry, fn))
    {
      n_runs++;
      struct pg_change change = run_fake_pass (inquiry.is_shielded);
      enum pg_step step = pg_judge_run (&inquiry, &change);
      EXPECT (n_runs < 100);
      if (step != PG_RUN_AGAIN)
	return step;
    }
}

/* Expect that the pass is kept, with only CULPRIT blamed and shielded.  */

static void
expect_only_culprit (unsigned culprit, enum pg_verdict verdict)
{
  EXPECT (guard_pass () == PG_KEEP_RUN);
  EXPECT (inquiry.culprits.length == 1);
  EXPECT (inquiry.culprits.at->rewrite.block == culprit);
  EXPECT (inquiry.culprits.at->judgement.verdict == verdict);
  for (unsigned b = 1; b <= pass.n_conditionals; b++)
    EXPECT (inquiry.is_shielded[b] == (b == culprit));
}

static void
a_good_pass_runs_once (void)
{
  prepare (12, 3);
  EXPECT (guard_pass () == PG_KEEP_RUN);
  EXPECT (n_runs == 1 && !inquiry.culprits.length);
}

static void
a_single_culprit_costs_one_more_run (void)
{
  prepare (10, 1);
  pass.habits[7] = REWRITES_BADLY;
  expect_only_culprit (7, PG_REFUTED);
  EXPECT (n_runs == 2);
}

static void
thousands_in_a_row_cost_one_more_run (void)
{
  prepare (MAX_CONDITIONALS, 1);
  for (unsigned b = 1; b <= MAX_CONDITIONALS; b++)
    pass.habits[b] = REWRITES_BADLY;
  EXPECT (guard_pass () == PG_KEEP_RUN);
  EXPECT (n_runs == 2 && inquiry.culprits.length == MAX_CONDITIONALS);
}

static void
an_unproved_rewrite_is_vetoed_only_on_request (void)
{
  prepare (3, 1);
  pass.habits[2] = REWRITES_OBSCURELY;
  expect_only_culprit (2, PG_UNKNOWN);

  prepare (3, 1);
  pass.habits[2] = REWRITES_OBSCURELY;
  inquiry.vetoes_unknown = false;
  EXPECT (guard_pass () == PG_KEEP_RUN && n_runs == 1);
}

static void
a_nest_is_searched_in_logarithmic_time (void)
{
  const unsigned log_depth = 7, depth = 1 << log_depth;
  for (unsigned culprit = 1; culprit <= depth; culprit++)
    {
      prepare (depth, depth);
      pass.habits[culprit] = REWRITES_BADLY;
      expect_only_culprit (culprit, PG_REFUTED);
      EXPECT (n_runs <= 2 * log_depth + 3);
    }
}

static void
a_crash_is_bisected (void)
{
  const unsigned log_count = 7, count = 1 << log_count;
  for (unsigned culprit = 1; culprit <= count; culprit++)
    {
      prepare (count, 1);
      pass.habits[culprit] = CRASHES;
      expect_only_culprit (culprit, PG_CRASHED);
      EXPECT (n_runs <= log_count + 3);
    }
}

static void
a_fault_that_ignores_the_shield_skips_the_pass (void)
{
  for (enum habit habit = ALWAYS_REWRITES_BADLY; habit <= ALWAYS_CRASHES;
       habit++)
    {
      prepare (100, 1);
      pass.habits[40] = habit;
      EXPECT (guard_pass () == PG_SKIP_PASS && n_runs <= 3);
      EXPECT (inquiry.failure.verdict
	      == (habit == ALWAYS_CRASHES ? PG_CRASHED : PG_REFUTED));
    }
}

static void
too_many_crashes_skip_the_pass (void)
{
  prepare (200, 1);
  for (unsigned b = 1; b <= 200; b++)
    pass.habits[b] = CRASHES;
  EXPECT (guard_pass () == PG_SKIP_PASS);
  EXPECT (inquiry.failure.verdict == PG_CRASHED);
}

static void
a_site_that_is_off_stays_shielded (void)
{
  prepare (8, 1);
  pass.habits[3] = pass.habits[6] = CRASHES;
  pg_switch_off (&inquiry, 3);
  EXPECT (guard_pass () == PG_KEEP_RUN && inquiry.is_shielded[3]);
  EXPECT (inquiry.culprits.length == 1
	  && inquiry.culprits.at->rewrite.block == 6);
}

static void
search_at_random (void)
{
  unsigned depth = 1 + random_below (8);
  prepare (depth * (1 + random_below (6)), depth);
  for (unsigned n = random_below (5); n > 0; n--)
    {
      unsigned b = 1 + random_below (pass.n_conditionals);
      pass.habits[b] = one_in (4) ? CRASHES : REWRITES_BADLY;
    }
  EXPECT (guard_pass () == PG_KEEP_RUN);

  struct pg_change kept = run_fake_pass (inquiry.is_shielded);
  EXPECT (kept.stray.verdict == PG_PROVED);
  PG_FOR_EACH (region, kept.regions)
    EXPECT (region->judgement.verdict == PG_PROVED);
  unsigned n_shielded = 0;
  for (unsigned b = 1; b <= pass.n_conditionals; b++)
    n_shielded += inquiry.is_shielded[b];
  EXPECT (n_shielded == inquiry.culprits.length);
  PG_FOR_EACH (culprit, inquiry.culprits)
    EXPECT (pass.habits[culprit->rewrite.block] != REWRITES_WELL);
}

static void
only_the_guilty_are_shielded (void)
{
  for_each_seed (5000, search_at_random);
}

int
main (void)
{
  RUN (a_good_pass_runs_once);
  RUN (a_single_culprit_costs_one_more_run);
  RUN (thousands_in_a_row_cost_one_more_run);
  RUN (an_unproved_rewrite_is_vetoed_only_on_request);
  RUN (a_nest_is_searched_in_logarithmic_time);
  RUN (a_crash_is_bisected);
  RUN (a_fault_that_ignores_the_shield_skips_the_pass);
  RUN (too_many_crashes_skip_the_pass);
  RUN (a_site_that_is_off_stays_shielded);
  RUN (only_the_guilty_are_shielded);
}
