/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Accounts for a change by what its pass is known to do.  */

#ifndef PHIGUARD_ACCOUNT_H
#define PHIGUARD_ACCOUNT_H

#include "core/ir/ssa.h"
#include "core/passes/pass.h"

/* Propose cuts and regions for CHANGE, which PASS made, and whose statements
   have been located.  */
void pg_propose_regions (struct pg_change *change, const struct pg_pass *pass);

/* Refute the region of CHANGE that is nearest to VIOLATION.  */
void pg_blame_violation (struct pg_change *change,
			 const struct pg_violation *violation);

/* The judgement of the region nearest to DEFECT, or else the stray one.  */
struct pg_judgement *pg_judgement_near (struct pg_change *change,
					const struct pg_defect *defect);

/* Name the rewrites of CHANGE, and apply the rule of PASS.  That outranks a
   refutation, but keeps its witness.  */
void pg_apply_own_rule (struct pg_change *change, const struct pg_pass *pass);

#endif
