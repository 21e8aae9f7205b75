/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A plugin that puts some of GCC 12's own passes, with the faults of edits/
   worked in, in place of the built-in ones.  -fplugin-arg-faulty-fault=NAME
   switches one fault on; with none, the passes behave as GCC's do.  */

#include "faulty.h"
#include "replace-pass.h"

int plugin_is_GPL_compatible;

extern gimple_opt_pass *make_edited_phiopt (gcc::context *);
extern gimple_opt_pass *make_edited_cselim (gcc::context *);
extern gimple_opt_pass *make_edited_tree_ifcombine (gcc::context *);
extern gimple_opt_pass *make_edited_phiprop (gcc::context *);
extern gimple_opt_pass *make_edited_sink_code (gcc::context *);
extern gimple_opt_pass *make_edited_reassoc (gcc::context *);
extern gimple_opt_pass *make_edited_forwprop (gcc::context *);
extern gimple_opt_pass *make_edited_pre (gcc::context *);
extern gimple_opt_pass *make_edited_if_to_switch (gcc::context *);
extern gimple_opt_pass *make_edited_convert_switch (gcc::context *);

static const char *chosen_fault = "";

bool
fault (const char *name)
{
  return strcmp (name, chosen_fault) == 0;
}

static opt_pass *
make_phiopt (opt_pass *, bool early)
{
  opt_pass *pass = make_edited_phiopt (g);
  pass->set_pass_param (0, early);
  return pass;
}

template <gimple_opt_pass *(*make) (gcc::context *)>
static opt_pass *
make_plain (opt_pass *, bool)
{
  return make (g);
}

/* For a pass that passes.def lists twice, with the parameter FIRST and then
   with its opposite.  The built-in pass keeps its own parameter private.  */
template <gimple_opt_pass *(*make) (gcc::context *), bool first>
static opt_pass *
make_one_of_two (opt_pass *, bool)
{
  static int instance;
  instance++;
  gcc_assert (instance <= 2);
  opt_pass *pass = make (g);
  pass->set_pass_param (0, instance == 1 ? first : !first);
  return pass;
}

int
plugin_init (plugin_name_args *info, plugin_gcc_version *)
{
  for (int i = 0; i < info->argc; i++)
    {
      if (strcmp (info->argv[i].key, "fault") != 0 || !info->argv[i].value)
	return 1;
      chosen_fault = info->argv[i].value;
    }
  replace_pass ("phiopt", make_phiopt);
  replace_pass ("cselim", make_plain<make_edited_cselim>);
  replace_pass ("ifcombine", make_plain<make_edited_tree_ifcombine>);
  replace_pass ("phiprop", make_plain<make_edited_phiprop>);
  replace_pass ("sink", make_one_of_two<make_edited_sink_code, false>);
  replace_pass ("reassoc", make_one_of_two<make_edited_reassoc, true>);
  replace_pass ("forwprop", make_plain<make_edited_forwprop>);
  replace_pass ("pre", make_plain<make_edited_pre>);
  replace_pass ("iftoswitch", make_plain<make_edited_if_to_switch>);
  replace_pass ("switchconv", make_plain<make_edited_convert_switch>);
  return 0;
}
