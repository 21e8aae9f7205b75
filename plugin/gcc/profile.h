/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Lets -fprofile-use go on when a veto has made a profile stale.  */

#ifndef PHIGUARD_PROFILE_H
#define PHIGUARD_PROFILE_H

namespace phiguard
{

/* The current function may from now on differ from plain GCC's.  */
void note_departure ();

} // namespace phiguard

#endif
