/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Recognises rewrites in the style of phiopt's value_replacement.  */

#ifndef PHIGUARD_VALUE_REPLACEMENT_H
#define PHIGUARD_VALUE_REPLACEMENT_H

#include "core/regions/rewrite.h"

/* Whether REWRITE resolves a PHI to one of its own arguments, by an equality
   test on them.  */
bool pg_replaces_value (const struct pg_change *change,
			const struct pg_rewrite *rewrite);

#endif
