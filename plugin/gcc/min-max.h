/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A second look at the MIN_EXPRs and MAX_EXPRs that guarded passes make.  */

#ifndef PHIGUARD_MIN_MAX_H
#define PHIGUARD_MIN_MAX_H

#include "gcc/compat/gcc.h"

namespace phiguard
{

/* Mark those that PASS made in CHANGE, which was checked and is kept.  */
void mark_min_max (const char *pass, const pg_change &change);

/* Look at the marked ones in the current function.  */
void review_min_max ();

/* From now on, do so before each pass that could fold one.  */
void watch_min_max ();

} // namespace phiguard

#endif
