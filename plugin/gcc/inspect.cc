/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Looks at a trial that has been judged: lists its code, reports on it, and
   mends what it left stale.  */

#include "gcc/inspect.h"

#include "gcc/debug.h"
#include "gcc/diagnostics.h"
#include "gcc/profile.h"
#include "gcc/run/crash.h"
#include "gcc/source.h"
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

static void
list (void *data, pg_arena *arena, const pg_listing_requests *requests)
{
  static const pg_speller speller = { spell_stmt, spell_constant };
  if (!requests->length)
    return;
  const pg_change *change = &state_of (data).run->change;
  /* Broken code may be beyond GCC's printer; it then goes unlisted.  */
  for (pg_side side : { PG_BEFORE, PG_AFTER })
    {
      trial::saved ().show (side);
      with_recovery ([&] {
	for (unsigned i = 0; i < requests->length; i++)
	  requests->at[i].record->listings[side] = pg_list_region (
	    arena, change, requests->at[i].region, side, &speller);
      });
    }
}

void
set_reporting_hooks (pg_compiler *compiler)
{
  guard_state &state = state_of (compiler->data);
  state.guarded.statements = &state.statements;
  set_source_hook ();
  compiler->list = list;
  compiler->skeleton = [] (void *, pg_arena *arena) -> const pg_function * {
    return lower_function (arena);
  };
  compiler->start_record = [] (void *data, const pg_stmt *stmt) {
    return start_record (state_of (data).guarded.name, location_of (stmt));
  };
  compiler->submit
    = [] (void *, const pg_record *record) { submit (*record); };
  compiler->shield = [] (void *data, void *stmt) {
    return state_of (data).statements.add (static_cast<gimple *> (stmt));
  };
  compiler->hide = [] (void *, void *stmt) {
    hide_for_good (static_cast<gimple *> (stmt));
  };
  compiler->note_switched_off = [] (void *, const pg_record *record) {
    note_departure ();
    mark_bisect_match (*record);
  };
}

/* Whether the dominator tree that GCC had cached before CHANGE was wrong.  */

static bool
had_stale_dominators (const pg_change &change)
{
  const pg_function *before = change.functions[PG_BEFORE];
  pg_dominators truth
    = pg_revive_edges (change.arena, before, &change.dominators[PG_BEFORE]);
  const unsigned *cached
    = trial::saved ().books.old_dominators (change.arena, before->n_blocks);
  return pg_find_stale_dominator (before, &truth, cached) != PG_NONE;
}

bool
tidy_kept_trial (const guard_state &state)
{
  const pg_change &change = state.run->change;
  if (options.action != PG_ACTION_REPORT)
    mend_debug_stmts (change, trial::saved ());

  /* GCC's cleanup trusts the cached dominators, so this cannot wait.  */
  const pg_function *after = change.functions[PG_AFTER];
  pg_dominators truth
    = pg_revive_edges (change.arena, after, &change.dominators[PG_AFTER]);
  pg_judgement judgement = pg_judge_dominator_tree (
    change.arena, after, &truth, cached_dominators (change.arena, after));
  repair_dominator_tree (state.guarded.name, judgement,
			 judgement.verdict != PG_PROVED
			   && had_stale_dominators (change));

  /* With no cleanup or update to come, the check has seen the final state.  */
  bool is_final = state.guarded.row->is_by_statement && !state.run->todo
		  && !need_ssa_update_p (cfun) && !state.always_check;
  return !is_final && !change.was_broken_before;
}

guard_result
result_of_undo (const guard_state &state)
{
  return { todo_after_undo (state.guarded, state.run->todo),
	   options.self_test == PG_SELF_TEST_UNDO };
}

} // namespace phiguard
