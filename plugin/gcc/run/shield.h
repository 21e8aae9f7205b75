/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keeps a pass away from chosen conditionals and statements.  */

#ifndef PHIGUARD_SHIELD_H
#define PHIGUARD_SHIELD_H

#include "gcc/run/opaque.h"

namespace phiguard
{

/* An instance of a guarded pass.  */
struct instance
{
  const pg_pass *row;
  opt_pass *pass;
  /* As users know it, such as "phiopt2".  */
  const char *name;
  /* Set while it is guarded on a function.  */
  statement_shields *statements = NULL;
  /* It is tail merging, and guarded only where it runs ifcombine.  */
  bool only_hosts_ifcombine = false;
};

/* Run GUARDED on the current function, keeping it away from the conditional of
   each block that IS_SHIELDED and from its shielded statements, and return its
   TODO flags.  */
unsigned run_shielded (const instance &guarded, const bool *is_shielded);

/* The same, but set *TODO, and return null or else how the pass crashed.  It
   writes to the dumps only if IS_LOUD.  */
const char *try_shielded (const instance &guarded, const bool *is_shielded,
			  bool is_loud, unsigned *todo);

/* Those of its TODO flags that are still due when a run of GUARDED is undone.
 */
unsigned todo_after_undo (const instance &guarded, unsigned todo);

} // namespace phiguard

#endif
