/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Remembers which rewrite made each marked MIN_EXPR or MAX_EXPR, to report
   it.  */

#ifndef PHIGUARD_MIN_MAX_LOG_H
#define PHIGUARD_MIN_MAX_LOG_H

#include "gcc/compat/gcc.h"

namespace phiguard
{

/* A number for the rewrite in CHANGE by which PASS put STMT into BLOCK.  */
gcov_type number_min_max (const char *pass, const pg_change &change,
			  unsigned block, const gimple *stmt);

/* Report that STMT, from the rewrite with that NUMBER, orders the addresses of
   different objects.  */
void report_min_max (gcov_type number, const gimple *stmt, bool is_vetoed);

} // namespace phiguard

#endif
