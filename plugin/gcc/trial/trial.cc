/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Runs GCC's pass once, between a checkpoint and a check.  */

#include "gcc/run/crash.h"
#include "gcc/trial/trial.h"

#include "gcc/lower/skeleton.h"
#include "gcc/run/scopes.h"
#include "gcc/trial/tail-merging.h"

namespace phiguard
{

/* One for all trials, so that its buffers are allocated once.  */

checkpoint &
trial::saved ()
{
  static checkpoint *the_checkpoint = new checkpoint;
  return *the_checkpoint;
}

/* Take the checkpoint and run GUARDED.  Return null, or how it crashed.  */

const char *
trial::run (const instance &guarded, const bool *is_shielded)
{
  auto execute = [&] {
    pass_timer timer (guarded.pass->tv_id);
    return with_recovery (
      [&] { m_todo = run_shielded (guarded, is_shielded); });
  };
  if (!guarded.row->is_tail_merging)
    {
      saved ().save (cfun);
      const char *crash = execute ();
      /* The edges that were split for it may be left for its cleanup.  */
      if (guarded.row->preparation == PG_SPLIT_EDGES)
	m_earlier_todo = m_todo;
      return crash;
    }
  tail_merging_watch watch (&saved ());
  const char *crash = execute ();
  m_has_checkpoint = watch.has_saved ();
  m_earlier_todo = crash ? TODO_cleanup_cfg : m_todo;
  if (crash && !m_has_checkpoint)
    internal_error ("%s", crash);
  if (crash)
    watch.clean_up_after_crash ();
  return crash;
}

trial::trial (const instance &guarded, const bool *is_shielded, bool is_loud,
	      bool always_check)
  : m_arena (), m_change (), m_todo (0), m_earlier_todo (0),
    m_has_checkpoint (true), m_was_checked (false)
{
  const char *crash;
  {
    silence quiet (!is_loud);
    crash = run (guarded, is_shielded);
  }
  if (crash)
    {
      m_change.stray.verdict = PG_CRASHED;
      m_change.stray.reason = PG_PASS_CRASHES;
      m_change.stray.witness
	= pg_format (&m_arena, "the pass stops with: %s", crash);
      return;
    }

  silence quiet (true);
  crash = with_recovery ([&] {
    /* Some passes ask for a cleanup whatever they did.  */
    bool has_work = m_todo && !guarded.row->is_by_statement;
    if (m_has_checkpoint && (saved ().compare () || has_work || always_check))
      check (guarded.row);
    else
      m_change.stray.verdict = PG_PROVED;
  });
  if (crash)
    {
      saved ().show (PG_AFTER);
      m_change = {};
      m_change.stray.verdict = PG_UNKNOWN;
      m_change.stray.reason = PG_ANALYSIS_FAILED;
      m_change.stray.witness = pg_format (&m_arena, "%s", crash);
    }
}

trial::~trial ()
{
  pg_arena_clear (&m_arena);
}

void
trial::check (const pg_pass *row)
{
  m_oracle.reset (new oracle (&m_arena, &saved ()));
  m_change.arena = &m_arena;
  m_change.oracle = m_oracle->for_core ();
  m_change.folds_diamonds = gcc_folds_diamonds;
  lower_change (&m_change, &saved (), m_oracle.get ());
  pg_check_change (&m_change, row);
  m_was_checked = true;
}

unsigned
trial::undo ()
{
  silence quiet (true);
  if (m_has_checkpoint)
    saved ().restore ();
  return m_earlier_todo;
}

} // namespace phiguard
