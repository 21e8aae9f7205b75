/* Everything that phiguard tells the user.  */

#ifndef PHIGUARD_REPORT_H
#define PHIGUARD_REPORT_H

#include "gcc.h"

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

/* Open the log and make the directory for graphs.  On failure, give an error
   and return false.  */
bool open_outputs ();

/* Log and count a rewrite or a skipped pass, and print it if it is a finding
   that has not been printed yet.  */
void submit (const report &what);

/* Print a finding that no rewrite is blamed for.  SUMMARY says what happened.
   If it IS_BEYOND_REPAIR, that is an error.  */
void submit_damage (const report &what, const char *summary,
		    bool is_beyond_repair);

/* Classify all the conditionals of the current function, WHEN it is before or
   after PASS.  */
void submit_shapes (const char *pass, pg_side when);

/* Tell the driver of a bisection about SITE, if it asked.  */
void mark_bisect_match (const report &site);

/* Whether to keep what is submitted for the next call of flush_dump.  */
void collect_for_dump (bool is_wanted);
void flush_dump ();

void print_stats ();

} // namespace phiguard

#endif
