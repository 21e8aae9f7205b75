/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tells tail merging apart from the rest of pre.  */

#ifndef PHIGUARD_TAIL_MERGING_H
#define PHIGUARD_TAIL_MERGING_H

#include "gcc/checkpoint/checkpoint.h"

namespace phiguard
{

/* Have SAVED taken just before tail merging makes its first change.  */
void watch_for_tail_merging (checkpoint *saved);

/* Return whether it was taken.  */
bool stop_watching_for_tail_merging ();

} // namespace phiguard

#endif
