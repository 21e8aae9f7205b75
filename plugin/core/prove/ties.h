/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a MIN or MAX of two equal addresses may be used to reach.  */

#ifndef PHIGUARD_TIES_H
#define PHIGUARD_TIES_H

#include "core/prove/evaluate.h"

/* SOURCES, of what EXPR has just given.  If that is a new MIN or MAX of
   addresses, they get a proviso: that these differ, or reach the same.  */
struct pg_term *pg_qualify_tie (struct pg_scope *scope,
				const struct pg_expr *expr,
				struct pg_term *sources);

#endif
