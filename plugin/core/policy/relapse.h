/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which later passes could repeat a vetoed rewrite.  */

#ifndef PHIGUARD_RELAPSE_H
#define PHIGUARD_RELAPSE_H

#include "core/passes/pass.h"
#include "core/report/record.h"

/* Whether SIMILAR must be kept from the rewrite in RECORD.  */
bool pg_may_relapse (const struct pg_similar_pass *similar,
		     const struct pg_record *record);

#endif
