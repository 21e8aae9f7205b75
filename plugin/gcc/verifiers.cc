/* SPDX-License-Identifier: GPL-3.0-or-later */
/* GCC verifies a function only after the cleanup that a pass asks for, which
   mends some things and cannot be undone.  So a complaint ahead of that is
   only a suspicion.  It is confirmed in a copy of the process, which goes on
   as GCC would.  */

#include "gcc/verifiers.h"

#include <sys/mman.h>

#include "gcc/diagnostics.h"
#include "gcc/run/crash.h"
#include "gcc/run/scopes.h"
#include "tree-cfgcleanup.h"

namespace phiguard
{

/* A cleanup that takes so much of the processor is lost in a broken CFG.  */
const unsigned max_cleanup_seconds = 30;
const size_t max_complaint = 256;

static void
verify_cfg ()
{
  verify_flow_info ();
  if (number_of_loops (cfun) > 1
      && !loops_state_satisfies_p (LOOPS_NEED_FIXUP))
    verify_loop_structure ();
}

/* Whether a verifier complains of the function as it is.  Unless it
   IS_THOROUGH, statements are left to the audit.  */

static bool
is_suspect (bool is_thorough)
{
  control_flow_graph *cfg = cfun->cfg;
  const int block_flags = cfg->bb_flags_allocated,
	    edge_flags = cfg->edge_flags_allocated;
  const bool had_dominators = dom_info_available_p (CDI_DOMINATORS);
  if (!call_until_error (
	[] (void *thorough) {
	  verify_cfg ();
	  if (*static_cast<bool *> (thorough))
	    verify_gimple_in_cfg (cfun, true);
	},
	&is_thorough))
    return false;

  /* The verifier was left before it could tidy up.  */
  basic_block bb;
  FOR_ALL_BB_FN (bb, cfun)
    {
      bb->flags &= block_flags;
      for (unsigned i = 0; i < EDGE_COUNT (bb->succs); i++)
	EDGE_SUCC (bb, i)->flags &= edge_flags;
    }
  cfg->bb_flags_allocated = block_flags;
  cfg->edge_flags_allocated = edge_flags;
  if (!had_dominators)
    free_dominance_info (CDI_DOMINATORS);
  return true;
}

/* Do as the pass manager does for the TODO flags under -fchecking.  */

static void
clean_up_and_verify (void *flags)
{
  const unsigned todo = *static_cast<unsigned *> (flags);
  /* A stale tree is a finding of its own, and is mended.  */
  free_dominance_info (CDI_DOMINATORS);
  if (todo & TODO_cleanup_cfg)
    cleanup_tree_cfg (todo & TODO_update_ssa_any);
  else if (todo & TODO_update_ssa_any)
    update_ssa (todo & TODO_update_ssa_any);
  if (need_ssa_update_p (cfun))
    error ("the SSA form needs an update that was not asked for");
  if (todo & TODO_update_address_taken)
    execute_update_addresses_taken ();
  verify_gimple_in_cfg (cfun, true);
  verify_ssa (true, true);
  verify_cfg ();
}

/* What GCC would come to say of the run in STATE or, if it IS_UNDONE, of the
   function without it; or null.  */

static const char *
foresee_complaint (guard_state &state, unsigned todo, bool is_undone)
{
  char *shared
    = static_cast<char *> (mmap (NULL, max_complaint, PROT_READ | PROT_WRITE,
				 MAP_SHARED | MAP_ANONYMOUS, -1, 0));
  if (shared == MAP_FAILED)
    return NULL;
  pid_t child = fork ();
  if (!child)
    {
      /* This stands if nothing else comes to be said.  */
      snprintf (shared, max_complaint, "the cleanup never ends");
      const itimerval limit = { {}, { max_cleanup_seconds, 0 } };
      setitimer (ITIMER_VIRTUAL, &limit, NULL);
      close (STDERR_FILENO);
      const char *complaint = NULL;
      if (is_undone)
	complaint = with_recovery ([&] { state.run->undo (); });
      if (!complaint)
	complaint = call_until_error (clean_up_and_verify, &todo);
      snprintf (shared, max_complaint, "%s", complaint ? complaint : "");
      _exit (0);
    }
  if (child > 0)
    TEMP_FAILURE_RETRY (waitpid (child, NULL, 0));
  const char *complaint
    = *shared ? pg_spell_format (&state.run->arena, shared) : NULL;
  munmap (shared, max_complaint);
  return complaint;
}

static bool
changes_edges (const pg_change &change)
{
  for (unsigned b = 0; b < change.functions[PG_AFTER]->n_blocks; b++)
    if (change.cuts[b].edges_changed)
      return true;
  return false;
}

void
consult_verifiers (guard_state &state)
{
  pg_change &change = state.run->change;
  if (!state.run->was_checked || !pg_may_keep (&change, false))
    return;
  silence quiet (true);
  const unsigned todo
    = state.run->todo | state.guarded.pass->todo_flags_finish;
  const bool is_thorough = flag_checking || options.action == PG_ACTION_ERROR
			   || !pg_may_keep (&change, true);
  const bool forgets_update
    = need_ssa_update_p (cfun) && !(todo & TODO_update_ssa_any);
  if (!forgets_update
      && !((is_thorough || changes_edges (change))
	   && is_suspect (is_thorough)))
    return;
  const char *complaint = foresee_complaint (state, todo, false);
  if (!complaint
      || foresee_complaint (state, todo | TODO_update_ssa_only_virtuals, true))
    return;
  /* With several rewrites to choose from, bisection must tell.  */
  pg_judgement &judgement = change.regions.length == 1
			      ? change.regions.at[0].judgement
			      : change.stray;
  judgement = {};
  judgement.verdict = PG_REFUTED;
  judgement.reason = PG_MALFORMED;
  judgement.witness
    = pg_format (&state.run->arena, "GCC's verifier says: %s", complaint);
  change.is_unfinished = true;
}

} // namespace phiguard
