/* SPDX-License-Identifier: GPL-3.0-or-later */
/* phiguard's place in GCC's pipeline.  */

#ifndef PHIGUARD_PASSES_H
#define PHIGUARD_PASSES_H

#include "gcc/run/compat.h"

namespace phiguard
{

/* Register the phiguard pass after each instance of ROWS, but for those that
   an EARLIER call saw to.  */
void register_passes (pg_pass_set rows, pg_pass_set earlier = 0);

/* Put a wrapper in the place of each instance.  GCC initialises plugins in no
   fixed order, so call this only when all have had their chance to replace
   one.  */
void wrap_passes (pg_pass_set rows, pg_pass_set earlier = 0);

/* The names of the passes that were found.  */
pg_strings wrapped_passes ();

/* The names of those that have run on some function.  */
pg_strings passes_that_ran ();

} // namespace phiguard

#endif
