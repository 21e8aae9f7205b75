/* The wrapper that takes the place of each phiopt and cselim instance, and so
   gets control before GCC's cleanup; and the phiguard pass, which follows that
   cleanup.  */

#include "gcc/compat/gcc.h"

#include "gcc/dump.h"
#include "gcc/guard.h"
#include "gcc/passes.h"
#include "gcc/diagnostics.h"
#include "gcc/verify.h"

namespace phiguard
{

namespace
{

const char *const guarded_names[] = { "phiopt", "cselim" };

/* What the last wrapper leaves for the phiguard pass.  */
struct
{
  function *fn;
  const char *name;
  bool needs_verifying;
} last_run;

bool
is_named (const opt_pass *pass, const char *name)
{
  return pass->type == GIMPLE_PASS && pass->name && !strcmp (pass->name, name);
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
  execute (function *) final
  {
    own_timer timer;
    last_run.fn = NULL;
    if (last_run.needs_verifying)
      verify_final_state (last_run.name);
    submit_shapes (last_run.name, PG_AFTER);
    flush_dump ();
    return 0;
  }
};

/* It has the name and number of the pass that it wraps, so that dumps and
   -fdisable-tree-... work as before.  */

class wrapper : public gimple_opt_pass
{
public:
  wrapper (opt_pass *inner, const char *instance_name)
    : gimple_opt_pass (*inner, g), m_inner (inner), m_name (instance_name)
  {
    sub = inner->sub;
    next = inner->next;
    static_pass_number = inner->static_pass_number;
  }

  bool
  gate (function *fn) final
  {
    last_run.fn = NULL;
    return m_inner->gate (fn);
  }

  unsigned execute (function *fn) final;

private:
  bool follower_dumps () const;

  opt_pass *m_inner;
  const char *m_name;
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
  /* cselim starts by making loop preheaders, and would crash on a shielded
     edge that it had to split.  */
  if (is_named (this, "cselim"))
    {
      loop_optimizer_init (LOOPS_NORMAL);
      loop_optimizer_finalize ();
    }
  own_timer timer;
  start_dump (follower_dumps ());
  submit_shapes (m_name, PG_BEFORE);
  /* Another plugin's pass may come between this one and its verifier.  */
  bool is_interrupted = !next || !is_named (next, "phiguard");
  guard_result result = run_guarded (m_inner, m_name, is_interrupted);
  last_run = { fn, m_name, result.needs_verifying };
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

} // namespace

void
register_passes (const char *plugin_name)
{
  /* Its clones are numbered by their original.  */
  static pass_phiguard original (g);
  for (const char *name : guarded_names)
    if (count_instances (name))
      {
	register_pass_info info
	  = { &original, name, 0, PASS_POS_INSERT_AFTER };
	register_callback (plugin_name, PLUGIN_PASS_MANAGER_SETUP, NULL,
			   &info);
      }
}

void
wrap_passes ()
{
  for (const char *name : guarded_names)
    {
      unsigned count = count_instances (name), number = 0;
      if (!count)
	inform (UNKNOWN_LOCATION,
		"phiguard: this compiler has no %qs pass to guard", name);
      for_each_instance (name, [&] (opt_pass **link) {
	*link = new wrapper (
	  *link, count == 1 ? name : xasprintf ("%s%u", name, ++number));
      });
    }
}

} // namespace phiguard
