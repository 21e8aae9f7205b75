/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keeps track of the functions whose recorded ranges may hold only on some
   paths.  */

#ifndef PHIGUARD_LOWER_ASSUMPTIONS_H
#define PHIGUARD_LOWER_ASSUMPTIONS_H

#include "gcc/compat/gcc.h"

namespace phiguard
{

void watch_for_assumptions (const char *plugin_name);

/* Whether an assumption has tested NAME wherever it is defined, which shows
   that it is valid.  */
bool is_always_assumed (tree name);

/* Whether the current function may have had a conditional assumption.  */
bool may_have_conditional_assumption ();

} // namespace phiguard

#endif
