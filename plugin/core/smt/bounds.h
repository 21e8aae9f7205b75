/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Bounds on terms under assumptions.  */

#ifndef PHIGUARD_BOUNDS_H
#define PHIGUARD_BOUNDS_H

#include "core/smt/assumptions.h"

/* Bounds on TERM, which is at most PG_MAX_CONSTANT_WIDTH wide.  */
struct pg_interval pg_bounds (const struct pg_term *term, bool is_signed);

static inline struct pg_interval
pg_intersect (struct pg_interval a, struct pg_interval b)
{
  return (struct pg_interval){ a.low > b.low ? a.low : b.low,
			       a.high < b.high ? a.high : b.high };
}

#endif
