/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the spelling of an address may come to say about accesses through it.
 */

#ifndef PHIGUARD_ADDRESS_PATHS_H
#define PHIGUARD_ADDRESS_PATHS_H

#include "core/prove/evaluate.h"

/* A source for each of the STEPS, together; null if there are none.  */
struct pg_term *pg_sources_of_path (struct pg_scope *scope,
				    const struct pg_path_step *steps);

/* Whether a value with NEW_SOURCES may have been spelt with a step that one
   with OLD_SOURCES is not sure to have.  */
bool pg_has_new_path (struct pg_proof *proof, struct pg_term *old_sources,
		      struct pg_term *new_sources);

#endif
