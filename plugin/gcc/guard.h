/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Hands an instance of a pass to the core's policy.  */

#ifndef PHIGUARD_GUARD_H
#define PHIGUARD_GUARD_H

#include "gcc/trial/trial.h"

namespace phiguard
{

struct guard_result
{
  unsigned todo;
  /* The function may differ from one that was known to be valid.  */
  bool needs_verifying;
};

/* The data of the hooks that the policy calls.  */
struct guard_state
{
  instance guarded;
  bool always_check;
  /* The latest run, unless that was undone.  */
  std::unique_ptr<trial> run;
  guard_result result;
  statement_shields statements = {};
};

inline guard_state &
state_of (void *data)
{
  return *static_cast<guard_state *> (data);
}

/* Guard GUARDED on the current function.  With ALWAYS_CHECK, check the
   function even if the pass leaves it alone.  */
guard_result run_guarded (const instance &guarded, bool always_check);

} // namespace phiguard

#endif
