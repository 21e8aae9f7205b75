/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What is done with a trial once it has been judged.  */

#ifndef PHIGUARD_INSPECT_H
#define PHIGUARD_INSPECT_H

#include "gcc/guard.h"

namespace phiguard
{

/* Fill in the hooks of COMPILER that list code, report on it, and hide
   statements.  Their data is a guard_state.  */
void set_reporting_hooks (pg_compiler *compiler);

/* Mend the debug statements and the dominator tree that the trial of STATE,
   which was checked and is kept, left stale.  Return whether the function
   needs verifying after GCC's cleanup.  Nothing can be listed after this.  */
bool tidy_kept_trial (const guard_state &state);

/* What is left to do now that the trial of STATE has been undone.  */
guard_result result_of_undo (const guard_state &state);

} // namespace phiguard

#endif
