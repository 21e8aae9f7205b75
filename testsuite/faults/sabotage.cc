/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A plugin for GCC 10 to 17 that makes phiopt go wrong.  After GCC's own pass
   it makes one kind of edit wherever it can.  -fplugin-arg-sabotage-...

     mistake=NAME    the edit; see mistakes.cc and damage.cc
     instance=N      in phioptN alone
     ignore-shield   even where an outgoing edge is abnormal
     earlier         in a pass of its own just before phiopt1, not in phiopt

   Each edit is announced in the pass's dump and under -fopt-info.  */

#include "mistakes.h"
#include "replace-pass.h"
#include "ssa.h"
#include "gimple-iterator.h"
#include "tree-into-ssa.h"

int plugin_is_GPL_compatible;

namespace
{

mistake make_mistake;
long only_instance;
bool ignore_shield;

/* GCC's pass leaves such a conditional alone, which phiguard relies on.  */
bool
has_abnormal_exit (basic_block bb)
{
  return ((EDGE_SUCC (bb, 0)->flags | EDGE_SUCC (bb, 1)->flags)
	  & EDGE_ABNORMAL);
}

/* Returns the TODO flags.  */
unsigned
sabotage (function *fun)
{
  basic_block bb;
  FOR_EACH_BB_FN (bb, fun)
    {
      gcond *cond = safe_dyn_cast<gcond *> (gsi_stmt (gsi_last_bb (bb)));
      if (cond && (ignore_shield || !has_abnormal_exit (bb))
	  && make_mistake (cond) && dump_enabled_p ())
	dump_printf_loc (MSG_OPTIMIZED_LOCATIONS, cond,
			 "sabotaged a conditional\n");
    }
  if (!need_ssa_update_p (fun))
    return 0;
  return fun->gimple_df->rename_vops ? TODO_update_ssa_only_virtuals
				     : TODO_update_ssa;
}

class sabotaged_phiopt : public gimple_opt_pass
{
public:
  explicit sabotaged_phiopt (opt_pass *real)
    : gimple_opt_pass (*real, g), m_real (real)
  {
  }

  bool
  gate (function *fun) override
  {
    return m_real->gate (fun);
  }

  unsigned
  execute (function *fun) override
  {
    unsigned todo = m_real->execute (fun);
    return todo | sabotage (fun);
  }

private:
  opt_pass *m_real;
};

opt_pass *
wrap_phiopt (opt_pass *real, bool)
{
  static long instance;
  instance++;
  if (only_instance && instance != only_instance)
    return real;
  return new sabotaged_phiopt (real);
}

const pass_data earlier_pass_data = {
  GIMPLE_PASS, "sabotage", OPTGROUP_NONE, TV_NONE, PROP_cfg | PROP_ssa, 0, 0,
  0,	       0
};

class earlier_pass : public gimple_opt_pass
{
public:
  earlier_pass () : gimple_opt_pass (earlier_pass_data, g)
  {
  }

  unsigned
  execute (function *fun) override
  {
    return sabotage (fun);
  }
};

} // namespace

int
plugin_init (plugin_name_args *info, plugin_gcc_version *)
{
  bool earlier = false;
  for (int i = 0; i < info->argc; i++)
    {
      const plugin_argument &argument = info->argv[i];
      if (strcmp (argument.key, "mistake") == 0 && argument.value)
	make_mistake = find_mistake (argument.value);
      else if (strcmp (argument.key, "instance") == 0 && argument.value)
	only_instance = strtol (argument.value, NULL, 10);
      else if (strcmp (argument.key, "ignore-shield") == 0)
	ignore_shield = true;
      else if (strcmp (argument.key, "earlier") == 0)
	earlier = true;
      else
	return 1;
    }
  if (!make_mistake)
    return 1;

  if (earlier)
    {
      register_pass_info position
	= { new earlier_pass, "phiopt", 1, PASS_POS_INSERT_BEFORE };
      register_callback (info->base_name, PLUGIN_PASS_MANAGER_SETUP, NULL,
			 &position);
    }
  else
    replace_pass ("phiopt", wrap_phiopt);
  return 0;
}
