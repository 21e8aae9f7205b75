/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes a veto last.  */

#ifndef PHIGUARD_LASTING_H
#define PHIGUARD_LASTING_H

#include "gcc/run/compat.h"

namespace phiguard
{

/* Keep the passes similar to ROW from repeating the rewrite in RECORD, which
   is about the current function, if the core says that they may.  */
void make_veto_last (const pg_pass &row, const pg_record &record);

/* Whether SIMILAR must be kept from FUN in a link that has no plugin to find
   anything more.  */
bool is_unsafe_unguarded (const pg_similar_pass *similar, function *fun);

} // namespace phiguard

#endif
