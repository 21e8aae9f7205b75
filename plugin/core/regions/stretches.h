/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Splits independent changes off the bodies of blocks.  */

#ifndef PHIGUARD_STRETCHES_H
#define PHIGUARD_STRETCHES_H

#include "core/diff/change.h"

/* Split stretches off each body of CHANGE that does not join its top, and
   leave the last change as the body.  Their regions are not set.  */
void pg_split_bodies (struct pg_change *change);

#endif
