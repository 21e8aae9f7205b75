/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Linked with an edited copy of the source of one of GCC's passes, this is a
   plugin that puts that in the place of the built-in one.  doc/hunting.md has
   the command.  */

#include "replace-pass.h"

#ifndef MAKE_PASS
#define MAKE_PASS make_pass_phiopt
#endif

int plugin_is_GPL_compatible;

static opt_pass *
make_edited (opt_pass *old, bool early)
{
  opt_pass *pass = MAKE_PASS (g);
  if (strcmp (old->name, "phiopt") == 0)
    pass->set_pass_param (0, early);
  return pass;
}

int
plugin_init (plugin_name_args *, plugin_gcc_version *)
{
  replace_pass (MAKE_PASS (g)->name, make_edited);
  return 0;
}
