/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Stands between the policy and the compiler.  The policy chooses what to run
   and to shield.  Whatever it asks for, the function ends up as it was, or as
   a run left it that may be kept.  Only action=report lifts that.  */

#include "core/guard/check.h"

/* The hooks get only the compiler's own data, and one job runs at a time.  */
static const struct pg_job *current_job;
/* The run that has been neither kept nor undone, or null.  */
static const struct pg_change *open_run;

static void
undo (void *data)
{
  if (open_run)
    current_job->compiler->undo (data);
  open_run = NULL;
}

static const struct pg_change *
try_run (void *data, const bool *is_shielded, bool is_loud)
{
  undo (data);
  return open_run
	 = current_job->compiler->try_run (data, is_shielded, is_loud);
}

static void
keep (void *data)
{
  const struct pg_options *options = current_job->options;
  if (open_run
      && (options->action == PG_ACTION_REPORT
	  || pg_may_keep (open_run, pg_vetoes_unknown (options))))
    {
      current_job->compiler->keep (data);
      open_run = NULL;
    }
}

static void
run_unguarded (void *data, const bool *is_shielded)
{
  undo (data);
  if (current_job->options->action == PG_ACTION_REPORT)
    current_job->compiler->run_unguarded (data, is_shielded);
}

void
pg_guard (const struct pg_job *job, void (*policy) (const struct pg_job *job))
{
  struct pg_compiler hooks = *job->compiler;
  hooks.try_run = try_run;
  hooks.keep = keep;
  hooks.undo = undo;
  hooks.run_unguarded = run_unguarded;
  struct pg_job watched = *job;
  watched.compiler = &hooks;

  current_job = job;
  policy (&watched);
  undo (hooks.data);
}
