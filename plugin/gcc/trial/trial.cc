/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Runs GCC's pass once, between a checkpoint and a check.  */

#include "gcc/trial/trial.h"

#include "gcc/lower/skeleton.h"
#include "gcc/run/compat.h"
#include "gcc/run/crash.h"
#include "gcc/run/scopes.h"

namespace phiguard
{

checkpoint &
trial::saved ()
{
  static checkpoint *the_checkpoint = new checkpoint;
  return *the_checkpoint;
}

/* Tail merging is no pass, but a function that pre calls last, and it needs
   pre's value numbers.  Its first change is always to redirect an edge, which
   goes through a hook.  pre itself does that too, but only while it has scalar
   evolutions or has no data attached to blocks.  */

static enum { AWAITED, BEGUN, TAKEN } checkpoint_state;

static void
take_checkpoint ()
{
  checkpoint_state = BEGUN;
  trial::saved ().save ();
  checkpoint_state = TAKEN;
}

static edge
redirect_edge (edge redirected, basic_block target)
{
  if (checkpoint_state == AWAITED && ENTRY_BLOCK_PTR_FOR_FN (cfun)->aux
      && !scev_initialized_p ())
    take_checkpoint ();
  return redirection_hook::gcc_hooks ().redirect_edge_and_branch (redirected,
								  target);
}

/* Take the checkpoint and run GUARDED.  Return null, or how it crashed.  */

const char *
trial::run (const instance &guarded, const bool *is_shielded, bool is_loud)
{
  std::unique_ptr<redirection_hook> hook;
  checkpoint_state = AWAITED;
  if (guarded.row->is_tail_merging)
    hook.reset (new redirection_hook (redirect_edge));
  else if (const char *crash = with_recovery (take_checkpoint))
    return crash;
  const char *crash = try_shielded (guarded, is_shielded, is_loud, &todo);
  if (crash && checkpoint_state == AWAITED)
    internal_error ("%s", crash);
  return crash;
}

/* ifcombine leaves each outer branch constant, and tail merging edits none. */

static bool
has_edited_branch ()
{
  for (gimple *stmt : trial::saved ().edited_stmts)
    if (gimple_code (stmt) == GIMPLE_COND)
      return true;
  return false;
}

trial::trial (const instance &guarded, const bool *is_shielded, bool is_loud,
	      bool always_check)
{
  const char *crash = run (guarded, is_shielded, is_loud);
  bool is_in_pass = crash && checkpoint_state == TAKEN;
  silence quiet (true);
  if (!crash)
    crash = with_recovery ([&] {
      /* Some passes ask for a cleanup whatever they did.  */
      bool has_work = todo && !guarded.row->is_by_statement;
      if (checkpoint_state == TAKEN
	  && (saved ().compare () || saved ().is_touched || has_work
	      || always_check)
	  && (!guarded.only_hosts_ifcombine || has_edited_branch ()))
	check (guarded.row);
      else
	change.stray.verdict = PG_PROVED;
    });
  if (!crash)
    return;
  saved ().show (PG_AFTER);
  change = {};
  change.stray.verdict = is_in_pass ? PG_CRASHED : PG_UNKNOWN;
  change.stray.reason = is_in_pass ? PG_PASS_CRASHES : PG_ANALYSIS_FAILED;
  change.stray.witness
    = pg_format (&arena, is_in_pass ? "the pass stops with: %s" : "%s", crash);
}

void
trial::check (const pg_pass *row)
{
  m_oracle.reset (new oracle (&arena, &saved ()));
  change.arena = &arena;
  change.oracle = &m_oracle->hooks;
  change.folds_diamonds = gcc_folds_diamonds;
  lower_change (&change, &saved (), m_oracle.get ());
  pg_check_change (&change, row);
  was_checked = true;
}

void
trial::undo ()
{
  if (checkpoint_state != TAKEN)
    return;
  saved ().restore ();
  if (saved ().compare ())
    internal_error ("phiguard: could not undo a run of a pass");
}

} // namespace phiguard
