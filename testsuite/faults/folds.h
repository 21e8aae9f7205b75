/* SPDX-License-Identifier: GPL-3.0-or-later */
/* New folds for the edited copy of GCC 12's phiopt.  */

#ifndef FOLDS_H
#define FOLDS_H

#include "faulty.h"

/* Tries the chosen fold, if any, on the triangle or diamond that COND heads.
   After a success the CFG needs cleaning up.  */
extern bool try_new_folds (gcond *cond);

/* Likewise for the second set, in unseen-folds.cc.  */
extern bool try_unseen_folds (gcond *cond);

#endif
