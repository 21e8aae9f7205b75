/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the compiler records about a name, as a term.  */

#ifndef PHIGUARD_FACTS_H
#define PHIGUARD_FACTS_H

#include "core/ir/meaning.h"
#include "core/smt/term.h"

static inline bool
pg_has_facts (const struct pg_facts *facts)
{
  return facts->n_ranges || facts->known_mask || facts->excludes_nan
	 || facts->is_nan;
}

/* Whether FACTS are true of VALUE.  */
struct pg_term *pg_facts_hold (const struct pg_facts *facts,
			       struct pg_term *value);

#endif
