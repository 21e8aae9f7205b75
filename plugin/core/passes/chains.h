/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Chains of tests, which ifcombine and reassoc merge.  */

#ifndef PHIGUARD_CHAINS_H
#define PHIGUARD_CHAINS_H

#include "core/regions/regions.h"

/* Whether the pass made the branch of block B go one way.  */
bool pg_was_decided (const struct pg_change *change, unsigned b);

/* Add to ATTRIBUTION the chains in CHANGE whose tests were merged.  */
void pg_join_chains (const struct pg_change *change,
		     struct pg_attribution *attribution);

#endif
