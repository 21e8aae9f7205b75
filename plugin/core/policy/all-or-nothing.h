/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Guards a pass that has no shield.  */

#ifndef PHIGUARD_ALL_OR_NOTHING_H
#define PHIGUARD_ALL_OR_NOTHING_H

#include "core/policy/policy.h"

/* Do the work of pg_follow_policy for JOB.  */
void pg_keep_all_or_nothing (const struct pg_job *job);

#endif
