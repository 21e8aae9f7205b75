/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Recognises the rewrites that move stores out of arms.  */

#ifndef PHIGUARD_STORES_H
#define PHIGUARD_STORES_H

#include "core/regions/rewrite.h"

/* PG_STORE_ELIMINATION if a store that only one arm of REWRITE had is now made
   before or after both, PG_STORE_SINKING if other stores left the arms, and
   else PG_OTHER_REWRITE.  */
enum pg_rewrite_kind pg_name_store_rewrite (const struct pg_change *change,
					    const struct pg_rewrite *rewrite);

#endif
