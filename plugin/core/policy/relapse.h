/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which vetoes must last.  */

#ifndef PHIGUARD_RELAPSE_H
#define PHIGUARD_RELAPSE_H

#include "core/regions/rewrite.h"

/* Whether REWRITE is likely wrong, by JUDGEMENT, in a way that a later pass
   could repeat.  */
bool pg_may_relapse (const struct pg_rewrite *rewrite,
		     const struct pg_judgement *judgement);

#endif
