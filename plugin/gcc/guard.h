/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Hands an instance of a pass to the core's policy.  */

#ifndef PHIGUARD_GUARD_H
#define PHIGUARD_GUARD_H

#include "gcc/run/shield.h"

namespace phiguard
{

struct guard_result
{
  unsigned todo;
  /* The function may differ from one that was known to be valid.  */
  bool needs_verifying;
};

/* Guard GUARDED on the current function.  With ALWAYS_CHECK, check the
   function even if the pass leaves it alone.  */
guard_result run_guarded (const instance &guarded, bool always_check);

} // namespace phiguard

#endif
