/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A plugin that puts GCC 12's own phiopt and cselim, with the faults of edits/
   worked in, in place of the built-in passes.  -fplugin-arg-faulty-fault=NAME
   switches one fault on; with none, the passes behave as GCC's do.  */

#include "faulty.h"
#include "replace-pass.h"

int plugin_is_GPL_compatible;

extern gimple_opt_pass *make_edited_phiopt (gcc::context *);
extern gimple_opt_pass *make_edited_cselim (gcc::context *);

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

static opt_pass *
make_cselim (opt_pass *, bool)
{
  return make_edited_cselim (g);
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
  replace_pass ("cselim", make_cselim);
  return 0;
}
