/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The lines of the phiguard pass's dump and of -fopt-info.  Most are known
   while the wrapper runs, under another pass's dump, and wait here.  */

#ifndef PHIGUARD_DUMP_H
#define PHIGUARD_DUMP_H

#include "gcc/run/compat.h"

namespace phiguard
{

/* Drop the waiting lines, and say whether more are wanted.  */
void start_dump (bool is_wanted);
bool wants_dump ();

void add_to_dump (const pg_record &record);
void flush_dump ();

} // namespace phiguard

#endif
