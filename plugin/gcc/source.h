/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tells a witness what the source calls things, and where they are.  */

#ifndef PHIGUARD_GCC_SOURCE_H
#define PHIGUARD_GCC_SOURCE_H

namespace phiguard
{

/* Answer the core's questions about the current trial from now on.  */
void set_source_hook ();

} // namespace phiguard

#endif
