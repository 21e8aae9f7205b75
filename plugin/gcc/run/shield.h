/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keeps a pass away from chosen conditionals.  */

#ifndef PHIGUARD_SHIELD_H
#define PHIGUARD_SHIELD_H

#include "gcc/compat/gcc.h"

namespace phiguard
{

/* An instance of a guarded pass.  */
struct instance
{
  const pg_pass *row;
  opt_pass *pass;
  /* As users know it, such as "phiopt2".  */
  const char *name;
};

/* Run GUARDED on the current function, keeping it away from the conditional of
   each block that IS_SHIELDED, and return its TODO flags.  */
unsigned run_shielded (const instance &guarded, const bool *is_shielded);

} // namespace phiguard

#endif
