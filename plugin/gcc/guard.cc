/* SPDX-License-Identifier: GPL-3.0-or-later */
/* GCC's side of the hooks by which the core's policy runs a pass, and keeps
   or undoes the run.  */

#include "gcc/guard.h"

#include "gcc/diagnostics.h"
#include "gcc/inspect.h"
#include "gcc/min-max.h"
#include "gcc/rescue.h"

namespace phiguard
{

namespace
{

const pg_change *
try_run (void *data, const bool *is_shielded, bool is_loud)
{
  guard_state &self = state_of (data);
  self.run.reset (
    new trial (self.guarded, is_shielded, is_loud, self.always_check));
  return &self.run->change;
}

void
keep (void *data)
{
  guard_state &self = state_of (data);
  self.result.todo = self.run->todo;
  if (!self.run->was_checked)
    return;
  mark_min_max (self.guarded.name, self.run->change);
  self.result.needs_verifying = tidy_kept_trial (self);
}

void
undo (void *data)
{
  guard_state &self = state_of (data);
  self.run->undo ();
  self.result = result_of_undo (self);
  self.run.reset ();
}

void
run_unguarded (void *data, const bool *is_shielded)
{
  guard_state &self = state_of (data);
  self.result.todo = run_shielded (self.guarded, is_shielded);
}

} // namespace

guard_result
run_guarded (const instance &guarded, bool always_check)
{
  guard_state self = { guarded, always_check, nullptr, {} };
  pg_compiler compiler = {};
  compiler.data = &self;
  compiler.try_run = try_run;
  compiler.keep = keep;
  compiler.undo = undo;
  compiler.run_unguarded = run_unguarded;
  set_reporting_hooks (&compiler);
  const pg_job job = { &options, guarded.row, &compiler,
		       static_cast<unsigned> (last_basic_block_for_fn (cfun)),
		       dump_file || dump_enabled_p () };
  pg_guard (&job, follow_policy_or_skip);
  return self.result;
}

} // namespace phiguard
