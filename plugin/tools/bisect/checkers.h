/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Running one build of a command under a sanitizer or Valgrind.  */

#ifndef PHIGUARD_CHECKERS_H
#define PHIGUARD_CHECKERS_H

#include "tools/bisect/trials.h"
#include "tools/common/workspace.h"

/* Have the programs of the next build, which gets *ENVIRONMENT, watched by
   CHECKER.  On failure, print an error and return false.  */
bool checker_start (const struct workspace *workspace, enum checker checker,
		    char ***environment);

/* End that, and return the first report, or null.  The caller frees it.  */
char *checker_finish (const struct workspace *workspace, enum checker checker);

#endif
