/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The rule of PR106534.  */

#ifndef PHIGUARD_DIAMOND_RULE_H
#define PHIGUARD_DIAMOND_RULE_H

#include "core/regions/rewrite.h"

/* Whether REWRITE, which has been named, is forbidden; if so, set *REASON.  */
bool pg_breaks_diamond_rule (const struct pg_change *change,
			     const struct pg_rewrite *rewrite,
			     enum pg_reason *reason);

#endif
