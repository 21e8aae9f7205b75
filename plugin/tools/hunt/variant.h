/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A variant is a specimen that is made by changing a developer's function.
   Each gene of its genome is one change, so with none it is that function.  */

#ifndef PHIGUARD_VARIANT_H
#define PHIGUARD_VARIANT_H

#include "tools/hunt/specimen.h"

/* Fill in SPECIMEN from its genome, which has an origin.  */
void variant_derive (struct specimen *specimen);

/* Add a change to GENOME, if its origin has room for any.  */
void variant_mutate (struct genome *genome, uint64_t *state);

#endif
