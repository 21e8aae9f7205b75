/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Brings GCC's tables and lists into line with the code that a checkpoint puts
   back.  The function is then compared with the checkpoint once more, so a
   mistake here cannot keep any of the run.  */

#ifndef PHIGUARD_UNDO_H
#define PHIGUARD_UNDO_H

#include "gcc/checkpoint/checkpoint.h"

namespace phiguard
{

/* Call these before and after SAVED is copied back.  */
void detach_new_code (const checkpoint &saved);
void attach_old_code (const checkpoint &saved);

} // namespace phiguard

#endif
