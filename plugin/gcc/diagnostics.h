/* Tells the user about rewrites and shapes, in every way that is asked for. */

#ifndef PHIGUARD_REPORT_H
#define PHIGUARD_REPORT_H

#include "gcc/compat/gcc.h"

namespace phiguard
{

extern pg_options options;

/* A record, and where GCC's diagnostics should put it.  */
struct report
{
  pg_record record;
  location_t location;
};

/* A blank report by PASS about the statement at LOCATION in the current
   function; about the function itself if that is unknown.  */
report start_report (const char *pass, location_t location);

/* Log and count a rewrite or a skipped pass, and print it if it is a finding
   that has not been printed yet.  */
void submit (report what);

/* The same for a finding that no rewrite is blamed for.  SUMMARY says what
   happened.  If it IS_BEYOND_REPAIR, that is an error.  */
void submit_damage (report what, const char *summary, bool is_beyond_repair);

/* Classify all the conditionals of the current function, WHEN it is before or
   after PASS.  */
void submit_shapes (const char *pass, pg_side when);

/* Tell the driver of a bisection about SITE, if it asked.  */
void mark_bisect_match (const report &site);

void print_stats ();

} // namespace phiguard

#endif
