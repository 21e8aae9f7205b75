/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The policy for a pass that cannot be kept from a conditional.  */

#ifndef PHIGUARD_BY_STATEMENT_H
#define PHIGUARD_BY_STATEMENT_H

#include "core/policy/policy.h"

void pg_guard_by_statement (const struct pg_job *job);

#endif
