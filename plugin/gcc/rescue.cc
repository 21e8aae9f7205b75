/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Wherever the policy or its reports crash, the function is either as it was,
   or as a run left it that can be undone.  That does not hold in the middle of
   a run or an undo, so a crash there is not caught here.  A trial recovers by
   itself, and a function that cannot be put back must not be compiled.  */

#include "gcc/rescue.h"

#include "gcc/run/crash.h"
#include "gcc/verifiers.h"

namespace phiguard
{

/* The hooks get only the compiler's own data, and one job runs at a time.  */
static const pg_compiler *real;

static const pg_change *
try_run (void *data, const bool *is_shielded, bool is_loud)
{
  no_recovery scope;
  const pg_change *change = real->try_run (data, is_shielded, is_loud);
  consult_verifiers (state_of (data));
  return change;
}

static void
undo (void *data)
{
  no_recovery scope;
  real->undo (data);
}

static void
run_unguarded (void *data, const bool *is_shielded)
{
  no_recovery scope;
  real->run_unguarded (data, is_shielded);
}

void
follow_policy_or_skip (const pg_job *job)
{
  real = job->compiler;
  pg_compiler hooks = *real;
  hooks.try_run = try_run;
  hooks.undo = undo;
  hooks.run_unguarded = run_unguarded;
  pg_job watched = *job;
  watched.compiler = &hooks;
  const char *crash = with_recovery ([&] { pg_follow_policy (&watched); });
  if (!crash)
    return;

  PG_ASK (job, undo);
  nonfatally ([&] {
    pg_record skip = PG_ASK (job, start_record, NULL);
    skip.kind = PG_SKIP_RECORD;
    skip.judgement.reason = PG_ANALYSIS_FAILED;
    skip.judgement.witness = crash;
    skip.is_vetoed = true;
    PG_ASK (job, submit, &skip);
  });
}

} // namespace phiguard
