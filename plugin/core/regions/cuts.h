/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Cuts each block around what the pass changed in it.  */

#ifndef PHIGUARD_CUTS_H
#define PHIGUARD_CUTS_H

#include "core/diff/change.h"

/* Fill in the cuts of CHANGE, whose statements have been located, but for
   their regions.  */
void pg_cut_blocks (struct pg_change *change);

/* Cut block B again, with its first LENGTH old statements in its top.  */
void pg_cut_after_top (const struct pg_change *change, unsigned b,
		       unsigned length);

/* Whether BEFORE and AFTER are one statement, with no new facts.  */
bool pg_is_untouched (const struct pg_change *change,
		      const struct pg_stmt *before,
		      const struct pg_stmt *after);

#endif
