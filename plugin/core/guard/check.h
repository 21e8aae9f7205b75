/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Judges each run of a pass, and lets only a good one be kept.  */

#ifndef PHIGUARD_CHECK_H
#define PHIGUARD_CHECK_H

#include "core/policy/policy.h"

/* Find the regions of CHANGE, which PASS made, and judge each.  */
void pg_check_change (struct pg_change *change, const struct pg_pass *pass);

/* Follow POLICY for JOB, but undo any run that its judgements and the options
   do not allow to be kept.  */
void pg_guard (const struct pg_job *job,
	       void (*policy) (const struct pg_job *job));

#endif
