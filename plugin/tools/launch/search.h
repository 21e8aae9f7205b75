/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A compile in one build of a search.  */

#ifndef PHIGUARD_LAUNCH_SEARCH_H
#define PHIGUARD_LAUNCH_SEARCH_H

#include "tools/launch/compile.h"

/* Run COMPILE, or repeat the result of one that was the same, and exit.  Its
   log starts with a "compile" record, which has the id of its "unit" unless it
   is a link.  If it was run, an "inputs" record has the checksums of its
   "files", by path, and of its "options".  */
_Noreturn void compile_for_search (const struct compile *compile);

/* Exit, and tell a search that the build is no evidence.  */
_Noreturn void fail_for_own_reason (const struct compile *compile);

#endif
