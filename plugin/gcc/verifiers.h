/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Asks GCC's own verifiers about a run, while it can still be undone.  */

#ifndef PHIGUARD_VERIFIERS_H
#define PHIGUARD_VERIFIERS_H

#include "gcc/guard.h"

namespace phiguard
{

/* Refute the run in STATE, which has been judged, if GCC would reject what it
   leaves.  */
void consult_verifiers (guard_state &state);

} // namespace phiguard

#endif
