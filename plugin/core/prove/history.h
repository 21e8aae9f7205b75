/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the old code did to a place before a region.  */

#ifndef PHIGUARD_HISTORY_H
#define PHIGUARD_HISTORY_H

#include "core/prove/proof.h"

enum pg_need
{
  PG_NEED_READABLE,
  PG_NEED_WRITABLE,
  /* The last store there had the same padding.  */
  PG_NEED_PADDING,
  /* The last store there gave it a type that the place's agrees with.  */
  PG_NEED_TYPE
};

/* Whether every path to the entry has an access that shows PLACE to be as
   NEED says, and nothing after it that could alter this.  */
bool pg_was_accessed (struct pg_proof *proof, const struct pg_place *place,
		      enum pg_need need);

#endif
