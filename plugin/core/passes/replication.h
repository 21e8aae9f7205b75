/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Recognises a conditional that was copied into a predecessor.  */

#ifndef PHIGUARD_REPLICATION_H
#define PHIGUARD_REPLICATION_H

#include "core/regions/regions.h"

typedef PG_VECTOR (const struct pg_edge *) pg_edge_list;

/* The old edges that now lead to a copy of their target.  They are no sign of
   work on the conditionals that they come from, so they count as unchanged
   until pg_attribute_copies adds the copying to FOUND.  */
pg_edge_list pg_set_aside_copies (const struct pg_change *change);
void pg_attribute_copies (const struct pg_change *change,
			  const pg_edge_list *diverted,
			  struct pg_attribution *found);

#endif
