/* Runs an instance of phiopt or cselim until a run has nothing bad in it.  */

#ifndef PHIGUARD_GUARD_H
#define PHIGUARD_GUARD_H

#include "gcc/compat/gcc.h"

namespace phiguard
{

struct guard_result
{
  unsigned todo;
  /* The function may differ from one that was known to be valid.  */
  bool needs_verifying;
};

/* Guard PASS, known to users as NAME, on the current function.  With
   ALWAYS_CHECK, check the function even if the pass leaves it alone.  */
guard_result run_guarded (opt_pass *pass, const char *name, bool always_check);

} // namespace phiguard

#endif
