/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the passes that rewrite conditionals share.  */

#ifndef PHIGUARD_CONDITIONALS_H
#define PHIGUARD_CONDITIONALS_H

#include "core/passes/pass.h"

/* The conditionals that were rewritten in CHANGE.  FAR_USER_OF, if not null,
   holds for each block PG_NONE, or the block of a statement that was rewritten
   to do without a PHI there.  */
struct pg_attribution
pg_attribute_to_conditionals (const struct pg_change *change,
			      const unsigned *far_user_of);

#endif
