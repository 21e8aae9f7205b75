/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The functions of a developer's own tests, from which others are derived.  */

#ifndef PHIGUARD_ORIGIN_H
#define PHIGUARD_ORIGIN_H

#include "tools/hunt/compiler.h"
#include "tools/hunt/excerpt.h"

/* Add to ORIGINS, as struct excerpt, the functions of the test PATH, or of all
   under that folder.  COMPILER preprocesses them in the folder SCRATCH.  On
   failure, print an error and return false.  */
bool origins_read (GPtrArray *origins, const char *path,
		   const struct compiler *compiler, const char *scratch);

#endif
