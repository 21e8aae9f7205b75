/* SPDX-License-Identifier: GPL-3.0-or-later */
/* GCC's side of the hooks that the core's policy calls.  */

#include "gcc/guard.h"

#include "gcc/diagnostics.h"
#include "gcc/lasting.h"
#include "gcc/lower/skeleton.h"
#include "gcc/min-max.h"
#include "gcc/trial/trial.h"
#include "gcc/verify.h"

namespace phiguard
{

namespace
{

struct host
{
  const instance &guarded;
  bool always_check;
  std::unique_ptr<trial> run;
  guard_result result;
};

host &
host_of (void *data)
{
  return *static_cast<host *> (data);
}

const pg_change *
try_run (void *data, const bool *is_shielded, bool is_loud)
{
  host &self = host_of (data);
  self.run.reset (
    new trial (self.guarded, is_shielded, is_loud, self.always_check));
  return &self.run->change ();
}

void
keep (void *data)
{
  host &self = host_of (data);
  self.result.todo = self.run->todo ();
  if (!self.run->was_checked ())
    return;
  mark_min_max (self.guarded.name, self.run->change ());
  if (options.action != PG_ACTION_REPORT)
    self.run->mend_debug_stmts ();
  /* GCC's cleanup trusts the cached dominators, so this cannot wait.  */
  bool was_stale = false;
  pg_judgement tree = self.run->judge_dominator_tree (&was_stale);
  repair_dominator_tree (self.guarded.name, tree, was_stale);
  /* With no cleanup or update to come, the check has seen the final state.  */
  bool is_final = self.guarded.row->is_by_statement && !self.result.todo
		  && !need_ssa_update_p (cfun) && !self.always_check;
  self.result.needs_verifying
    = !is_final && !self.run->change ().was_broken_before;
}

void
undo (void *data)
{
  host &self = host_of (data);
  self.result.todo = self.run->undo ();
  self.run.reset ();
  self.result.needs_verifying = options.self_test == PG_SELF_TEST_UNDO;
}

void
run_unguarded (void *data, const bool *is_shielded)
{
  host &self = host_of (data);
  self.result.todo = run_shielded (self.guarded, is_shielded);
}

void
list (void *data, pg_arena *arena, const pg_listing_requests *requests)
{
  host_of (data).run->list (arena, *requests);
}

const pg_function *
skeleton (void *, pg_arena *arena)
{
  return lower_function (arena);
}

pg_record
start_stmt_record (void *data, const pg_stmt *stmt)
{
  return start_record (host_of (data).guarded.name, location_of (stmt));
}

void
submit_record (void *data, const pg_record *record)
{
  make_veto_last (*host_of (data).guarded.row, *record);
  submit (*record);
}

void
note_switched_off (void *, const pg_record *record)
{
  mark_bisect_match (*record);
}

} // namespace

guard_result
run_guarded (const instance &guarded, bool always_check)
{
  host self = { guarded, always_check, nullptr, {} };
  const pg_compiler compiler = { &self,		try_run,
				 keep,		undo,
				 run_unguarded, list,
				 skeleton,	start_stmt_record,
				 submit_record, note_switched_off };
  const pg_job job = { &options, guarded.row, &compiler,
		       static_cast<unsigned> (last_basic_block_for_fn (cfun)),
		       dump_file || dump_enabled_p () };
  pg_guard (&job);
  return self.result;
}

} // namespace phiguard
