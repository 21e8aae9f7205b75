/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Looks at a trial that has been judged: lists its code, and finds what it
   left stale.  */

#include "gcc/run/crash.h"
#include "gcc/trial/trial.h"

#include "gcc/debug.h"
#include "gcc/verify.h"

namespace phiguard
{

static const char *
spell_stmt (pg_arena *arena, void *handle)
{
  gimple *stmt = static_cast<gimple *> (handle);
  pretty_printer printer;
  /* This leaves out the branch targets, which listings show as edges.  */
  pp_gimple_stmt_1 (&printer, stmt, 0, TDF_SLIM);
  return pg_format (arena, "%s", pp_formatted_text (&printer));
}

static const char *
spell_constant (pg_arena *arena, void *handle)
{
  pretty_printer printer;
  dump_generic_node (&printer, static_cast<tree> (handle), 0, TDF_SLIM, false);
  return pg_format (arena, "%s", pp_formatted_text (&printer));
}

void
trial::list (pg_arena *arena, const pg_listing_requests &requests)
{
  static const pg_speller speller = { spell_stmt, spell_constant };
  if (!requests.length)
    return;
  /* Broken code may be beyond GCC's printer; it then goes unlisted.  */
  for (pg_side side : { PG_BEFORE, PG_AFTER })
    {
      saved ().show (side);
      with_recovery ([&] {
	for (unsigned i = 0; i < requests.length; i++)
	  requests.at[i].record->listings[side] = pg_list_region (
	    arena, &m_change, requests.at[i].region, side, &speller);
      });
    }
}

pg_judgement
trial::judge_dominator_tree (bool *was_stale)
{
  const pg_function *after = m_change.functions[PG_AFTER];
  pg_dominators truth
    = pg_revive_edges (&m_arena, after, &m_change.dominators[PG_AFTER]);
  pg_judgement judgement = pg_judge_dominator_tree (
    &m_arena, after, &truth, cached_dominators (&m_arena, after));
  if (judgement.verdict == PG_PROVED)
    return judgement;

  const pg_function *before = m_change.functions[PG_BEFORE];
  const vec<unsigned> &old = saved ().old_dominators ();
  unsigned *cached = allocate<unsigned> (&m_arena, before->n_blocks);
  for (unsigned b = 0; b < before->n_blocks; b++)
    cached[b] = b >= NUM_FIXED_BLOCKS && b < old.length () ? old[b] : PG_NONE;
  truth = pg_revive_edges (&m_arena, before, &m_change.dominators[PG_BEFORE]);
  *was_stale = pg_find_stale_dominator (before, &truth, cached) != PG_NONE;
  return judgement;
}

void
trial::mend_debug_stmts ()
{
  phiguard::mend_debug_stmts (m_change, saved ());
}

} // namespace phiguard
