/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The wrapper that takes the place of each instance of a guarded pass, and so
   gets control before GCC's cleanup; and the phiguard pass, which follows that
   cleanup.  */

#include "gcc/run/compat.h"

#include "gcc/dump.h"
#include "gcc/guard.h"
#include "gcc/min-max.h"
#include "gcc/passes.h"
#include "gcc/diagnostics.h"
#include "gcc/profile.h"
#include "gcc/run/crash.h"
#include "gcc/verify.h"

namespace phiguard
{

namespace
{

/* What the last wrapper leaves for the phiguard pass.  */
struct
{
  function *fn;
  const char *name;
  bool needs_verifying;
} last_run;

pg_strings wrapped, have_run;

void
note_first_run (const pg_pass *row)
{
  PG_FOR_EACH (name, have_run)
    if (*name == row->name)
      return;
  PG_PUSH (&options.arena, have_run, row->name);
}

bool
is_named (const opt_pass *pass, const char *name)
{
  return pass->type == GIMPLE_PASS && pass->name && !strcmp (pass->name, name);
}

/* Only -dx says that no code is wanted, and until the IPA passes are done,
   other functions may need this one.  */

bool
is_last_instance (const char *name)
{
  return options.last_instance && !strcmp (options.last_instance, name)
	 && rtl_dump_and_exit && symtab->state == EXPANSION;
}

/* Whether FN has what the pass of ROW starts from.  If not, to skip the pass
   spares a checkpoint.  */

bool
may_have_work (const pg_pass *row, function *fn)
{
  if (row != &pg_switchconv && row != &pg_iftoswitch)
    return true;
  auto ends_in = [] (basic_block bb, enum gimple_code code) {
    return bb_seq (bb) && gimple_code (gimple_seq_last (bb_seq (bb))) == code;
  };
  basic_block bb;
  FOR_EACH_BB_FN (bb, fn)
    if (row == &pg_switchconv ? ends_in (bb, GIMPLE_SWITCH)
			      : ends_in (bb, GIMPLE_COND) && single_pred_p (bb)
				  && ends_in (single_pred (bb), GIMPLE_COND))
      return true;
  return false;
}

/* Charges the time to phiguard in -ftime-report while it lives.  */

class own_timer
{
public:
  own_timer ()
  {
    if (g_timer)
      g_timer->push_client_item ("phiguard");
  }

  ~own_timer ()
  {
    if (g_timer)
      g_timer->pop_client_item ();
  }
};

const pass_data pass_data_phiguard = {
  GIMPLE_PASS,	       /* type */
  "phiguard",	       /* name */
  OPTGROUP_OTHER,      /* optinfo_flags */
  TV_NONE,	       /* tv_id */
  PROP_cfg | PROP_ssa, /* properties_required */
  0,		       /* properties_provided */
  0,		       /* properties_destroyed */
  0,		       /* todo_flags_start */
  0,		       /* todo_flags_finish */
};

class pass_phiguard : public gimple_opt_pass
{
public:
  explicit pass_phiguard (gcc::context *context)
    : gimple_opt_pass (pass_data_phiguard, context)
  {
  }

  opt_pass *
  clone () final
  {
    return new pass_phiguard (m_ctxt);
  }

  bool
  gate (function *fn) final
  {
    return last_run.fn == fn;
  }

  unsigned
  execute (function *fn) final
  {
    own_timer timer;
    last_run.fn = NULL;
    if (last_run.needs_verifying)
      {
	nonfatally ([] { verify_final_state (last_run.name); });
	review_min_max ();
      }
    nonfatally ([] {
      submit_shapes (last_run.name, PG_AFTER);
      flush_dump ();
    });
    if (!is_last_instance (last_run.name))
      return 0;
    /* GCC checks that it did not give up on the function.  */
    TREE_ASM_WRITTEN (fn->decl) = true;
    return TODO_discard_function;
  }
};

/* It has the name and number of the pass that it wraps, so that dumps and
   -fdisable-tree-... work as before.  */

class wrapper : public gimple_opt_pass
{
public:
  explicit wrapper (const instance &guarded)
    : gimple_opt_pass (*guarded.pass, g), m_guarded (guarded)
  {
    sub = guarded.pass->sub;
    next = guarded.pass->next;
    static_pass_number = guarded.pass->static_pass_number;
  }

  bool
  gate (function *fn) final
  {
    last_run.fn = NULL;
    return m_guarded.pass->gate (fn);
  }

  unsigned execute (function *fn) final;

private:
  bool follower_dumps () const;

  instance m_guarded;
  bool m_has_run = false;
};

/* Whether a dump or -fopt-info listens to the phiguard pass after this one. */

bool
wrapper::follower_dumps () const
{
  const opt_pass *follower = next;
  while (follower && !is_named (follower, "phiguard"))
    follower = follower->next;
  if (!follower || follower->static_pass_number < 0)
    return false;
  const dump_file_info *info
    = g->get_dumps ()->get_dump_file_info (follower->static_pass_number);
  return info->pstate || info->alt_state;
}

unsigned
wrapper::execute (function *fn)
{
  if (has_lost_track () || options.self_test)
    note_departure ();
  if (has_lost_track ())
    return 0;
  m_guarded.only_hosts_ifcombine
    = !(pg_guarded_passes (&options) & pg_set_of (m_guarded.row));
  /* A self-test is compared with the guarded passes switched off.  */
  if (m_guarded.only_hosts_ifcombine && options.self_test)
    return m_guarded.pass->execute (fn);
  if (m_guarded.row->preparation != PG_NO_PREPARATION
      || (m_guarded.row == &pg_phiopt && phiopt_makes_preheaders ()))
    {
      loop_optimizer_init (LOOPS_NORMAL);
      if (m_guarded.row->preparation == PG_SPLIT_EDGES)
	split_edges_for_insertion ();
      loop_optimizer_finalize ();
    }
  own_timer timer;
  /* Another plugin's pass may come between this one and its verifier.  */
  bool is_interrupted = true;
  nonfatally ([&] {
    if (!m_has_run && !m_guarded.only_hosts_ifcombine)
      note_first_run (m_guarded.row);
    m_has_run = true;
    is_interrupted = !next || !is_named (next, "phiguard");
    start_dump (follower_dumps ());
    submit_shapes (m_guarded.name, PG_BEFORE);
  });
  guard_result result = {};
  if (may_have_work (m_guarded.row, fn))
    result = run_guarded (m_guarded, is_interrupted);
  last_run = { fn, m_guarded.name, result.needs_verifying };
  return result.todo;
}

/* Call VISIT with the link to each pass called NAME, in pipeline order.  */

template <typename Visit>
void
for_each_instance (opt_pass **link, const char *name, Visit visit)
{
  for (; *link; link = &(*link)->next)
    if (is_named (*link, name))
      visit (link);
    else
      for_each_instance (&(*link)->sub, name, visit);
}

template <typename Visit>
void
for_each_instance (const char *name, Visit visit)
{
  for_each_instance (&g->get_passes ()->all_small_ipa_passes, name, visit);
  for_each_instance (&g->get_passes ()->all_passes, name, visit);
}

unsigned
count_instances (const char *name)
{
  unsigned count = 0;
  for_each_instance (name, [&] (opt_pass **) { count++; });
  return count;
}

/* ROWS and the passes that run any of them.  */

pg_pass_set
with_hosts (pg_pass_set rows)
{
  bool needs_host
    = gcc_combines_merged_tails && (rows & pg_set_of (&pg_ifcombine));
  return needs_host ? rows | pg_set_of (&pg_tail_merging) : rows;
}

} // namespace

void
register_passes (pg_pass_set rows, pg_pass_set earlier)
{
  /* Its clones are numbered by their original.  */
  static pass_phiguard original (g);
  PG_FOR_EACH_PASS (row, with_hosts (rows) & ~with_hosts (earlier))
    {
      register_pass_info info
	= { &original, row->name, 0, PASS_POS_INSERT_AFTER };
      if (count_instances (row->name))
	register_pass (&info);
    }
}

void
wrap_passes (pg_pass_set rows, pg_pass_set earlier)
{
  PG_FOR_EACH_PASS (row, rows)
    if (count_instances (row->name))
      PG_PUSH (&options.arena, wrapped, row->name);
    else if (series_has (row))
      inform (UNKNOWN_LOCATION,
	      "phiguard: this compiler has no %qs pass to guard", row->name);
  PG_FOR_EACH_PASS (row, with_hosts (rows) & ~with_hosts (earlier))
    {
      const char *name = row->name;
      unsigned count = count_instances (name), number = 0;
      for_each_instance (name, [&] (opt_pass **link) {
	*link = new wrapper (
	  { row, *link,
	    count == 1 ? name : xasprintf ("%s%u", name, ++number) });
      });
    }
}

pg_strings
wrapped_passes ()
{
  return wrapped;
}

pg_strings
passes_that_ran ()
{
  return have_run;
}

} // namespace phiguard
