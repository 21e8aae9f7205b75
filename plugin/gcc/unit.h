/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The records about a whole compile, by which a build is audited.  */

#ifndef PHIGUARD_UNIT_H
#define PHIGUARD_UNIT_H

#include "gcc/run/compat.h"

namespace phiguard
{

/* Have the unit's record list the site ID.  */
void note_searched_site (uint64_t id);

/* Log this unit, which that VERSION of GCC has finished.  */
void log_unit (const char *version);

/* Log the bytecode that this link is reading the summaries of.  */
void log_link ();

} // namespace phiguard

#endif
