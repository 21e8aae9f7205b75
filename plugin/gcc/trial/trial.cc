/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Runs GCC's pass once, between a checkpoint and a check.  */

#include "gcc/trial/trial.h"

#include "gcc/lower/skeleton.h"
#include "gcc/run/compat.h"
#include "gcc/run/crash.h"
#include "gcc/run/scopes.h"
#include "gcc/undo/undo.h"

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

static edge (*gcc_hook) (edge, basic_block);
static bool awaits_tail_merging;

static edge
redirect_edge (edge redirected, basic_block target)
{
  if (awaits_tail_merging && ENTRY_BLOCK_PTR_FOR_FN (cfun)->aux
      && !scev_initialized_p ())
    {
      trial::saved ().save ();
      awaits_tail_merging = false;
    }
  return gcc_hook (redirected, target);
}

/* Take the checkpoint and run GUARDED.  Return null, or how it crashed.  */

const char *
trial::run (const instance &guarded, const bool *is_shielded, bool is_loud)
{
  gcc_hook = gimple_cfg_hooks.redirect_edge_and_branch;
  awaits_tail_merging = guarded.row->is_tail_merging;
  if (awaits_tail_merging)
    gimple_cfg_hooks.redirect_edge_and_branch = redirect_edge;
  else
    saved ().save ();
  const char *crash = try_shielded (guarded, is_shielded, is_loud, &todo);
  gimple_cfg_hooks.redirect_edge_and_branch = gcc_hook;
  m_has_checkpoint = !awaits_tail_merging;
  if (crash && !m_has_checkpoint)
    internal_error ("%s", crash);
  if (crash && guarded.row->is_tail_merging)
    clean_up_after_tail_merging ();
  return crash;
}

trial::trial (const instance &guarded, const bool *is_shielded, bool is_loud,
	      bool always_check)
{
  if (const char *crash = run (guarded, is_shielded, is_loud))
    {
      change.stray.verdict = PG_CRASHED;
      change.stray.reason = PG_PASS_CRASHES;
      change.stray.witness
	= pg_format (&arena, "the pass stops with: %s", crash);
      return;
    }

  silence quiet (true);
  const char *crash = with_recovery ([&] {
    /* Some passes ask for a cleanup whatever they did.  */
    bool has_work = todo && !guarded.row->is_by_statement;
    if (m_has_checkpoint
	&& (saved ().compare () || saved ().is_touched || has_work
	    || always_check))
      check (guarded.row);
    else
      change.stray.verdict = PG_PROVED;
  });
  if (crash)
    {
      saved ().show (PG_AFTER);
      change = {};
      change.stray.verdict = PG_UNKNOWN;
      change.stray.reason = PG_ANALYSIS_FAILED;
      change.stray.witness = pg_format (&arena, "%s", crash);
    }
}

trial::~trial ()
{
  pg_arena_clear (&arena);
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
  if (!m_has_checkpoint)
    return;
  silence quiet (true);
  saved ().show (PG_AFTER);
  detach_new_code (saved ());
  saved ().copy_back ();
  attach_old_code (saved ());
  if (saved ().compare ())
    internal_error ("phiguard: could not undo a run of a pass");
}

} // namespace phiguard
