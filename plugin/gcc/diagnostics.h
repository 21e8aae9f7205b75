/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tells the user about rewrites and shapes, in every way that is asked for. */

#ifndef PHIGUARD_DIAGNOSTICS_H
#define PHIGUARD_DIAGNOSTICS_H

#include "gcc/run/compat.h"

namespace phiguard
{

extern pg_options options;

/* Where STMT, which may be null, is in the source.  */
location_t location_of (const pg_stmt *stmt);

/* A blank record by PASS about the statement at LOCATION in the current
   function; about the function itself if that is unknown.  */
pg_record start_record (const char *pass, location_t location);

/* Log and count a rewrite or a skipped pass, and print it if it is a finding
   that has not been printed yet.  */
void submit (pg_record what);

/* The same for a finding that no rewrite is blamed for.  SUMMARY says what
   happened.  If it IS_BEYOND_REPAIR, that is an error.  */
void submit_damage (pg_record what, const char *summary,
		    bool is_beyond_repair);

/* Classify all the conditionals of the current function, WHEN it is before or
   after PASS.  */
void submit_shapes (const char *pass, pg_side when);

/* Tell the driver of a bisection about SITE, if it asked.  */
void mark_bisect_match (const pg_record &site);

/* Log UNIT, with the totals of all that was submitted.  */
void submit_unit (pg_unit unit);

void print_stats ();

} // namespace phiguard

#endif
