/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which names may hold an uninitialised value.  */

#ifndef PHIGUARD_UNINITIALISED_H
#define PHIGUARD_UNINITIALISED_H

#include "core/prove/proof.h"

/* By name, whether it can be a copy of an uninitialised variable.  */
const bool *pg_find_uninitialised (const struct pg_change *change);

/* Whether NAME can still be one at the entry.  */
bool pg_may_be_uninitialised (const struct pg_proof *proof, unsigned name);

#endif
