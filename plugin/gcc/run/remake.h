/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes edges and PHIs anew from a checkpoint's copies, since a pass may have
   freed the originals.  The checkpoint then compares them with its copies.  */

#ifndef PHIGUARD_REMAKE_H
#define PHIGUARD_REMAKE_H

#include "gcc/compat/gcc.h"

namespace phiguard
{

/* Leave BB with no PHIs, and with empty places for so many edges.  */
void strip_block (basic_block bb, unsigned n_preds, unsigned n_succs);

/* Make an edge like OLD, and list it in SOURCE and TARGET.  */
void remake_edge (const edge_def &old, basic_block source, basic_block target);

/* Append to BB a PHI like OLD, which ends with its last argument.  */
void remake_phi (const gphi *old, basic_block bb);

} // namespace phiguard

#endif
