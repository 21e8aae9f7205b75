/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The files of source.h, for variants of the function ORIGIN.  */

#ifndef PHIGUARD_VARIANT_SOURCE_H
#define PHIGUARD_VARIANT_SOURCE_H

#include "tools/hunt/specimen.h"

/* Messages about variant number N name the file that is this with N.  */
#define VARIANT_FILE "variant-"

char *variants_for_compile (const struct excerpt *origin,
			    const GPtrArray *specimens);
char *variants_for_reference (const struct excerpt *origin,
			      const GPtrArray *specimens, bool is_opaque);
char *variant_for_test (const struct specimen *specimen, bool is_whole);

#endif
