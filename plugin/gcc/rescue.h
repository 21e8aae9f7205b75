/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keeps a crash in the policy from stopping the compile.  */

#ifndef PHIGUARD_RESCUE_H
#define PHIGUARD_RESCUE_H

#include "gcc/run/compat.h"

namespace phiguard
{

/* Do the work of pg_follow_policy.  If that crashes, skip the pass.  */
void follow_policy_or_skip (const pg_job *job);

} // namespace phiguard

#endif
