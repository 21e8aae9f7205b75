/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The log and the graphs that the options ask for.  A failure to write one is
   an error.  */

#ifndef PHIGUARD_FILES_H
#define PHIGUARD_FILES_H

#include "gcc/run/compat.h"

namespace phiguard
{

/* Open the logs and make the directory for graphs; return whether that worked.
 */
bool open_files (const pg_options &wanted);

bool has_log ();
void write_log (const pg_record &record);
void write_log (const pg_unit &unit);
void write_log (const pg_lto_link &link);
void write_log (const pg_step &step);
void write_graph (const pg_record &record);

} // namespace phiguard

#endif
