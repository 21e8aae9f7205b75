/* SPDX-License-Identifier: GPL-3.0-or-later */
/* phiguard's place in GCC's pipeline.  */

#ifndef PHIGUARD_PASSES_H
#define PHIGUARD_PASSES_H

#include "gcc/run/compat.h"

namespace phiguard
{

/* Register the phiguard pass after each instance of a guarded one.  */
void register_passes (const char *plugin_name);

/* Put a wrapper in the place of each instance.  GCC initialises plugins in no
   fixed order, so call this only when all have had their chance to replace
   one.  Return the names of the passes that were found.  */
vec<const char *> wrap_passes ();

} // namespace phiguard

#endif
