/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The patterns of Go's bisect tool, which select sites by their ids.  */

#ifndef PHIGUARD_PATTERN_H
#define PHIGUARD_PATTERN_H

#include <stdbool.h>
#include <stdint.h>

struct pg_pattern;

/* Parse TEXT.  If it is malformed, return null and point *ERROR at a static
   string that says why.  */
struct pg_pattern *pg_pattern_parse (const char *text, const char **error);
void pg_pattern_free (struct pg_pattern *pattern);

/* What a pattern says of some sites that stand or fall together.  They are in
   its set if it adds one and subtracts none.  All zeros is for no site.  */
struct pg_selection
{
  bool is_added, is_subtracted;
};

/* Take SITE into *SELECTION.  */
void pg_pattern_select (const struct pg_pattern *pattern, uint64_t site,
			struct pg_selection *selection);

/* Whether the sites of SELECTION may be rewritten.  */
bool pg_pattern_enables (const struct pg_pattern *pattern,
			 struct pg_selection selection);

/* Whether SITE may be, if it stands by itself.  */
static inline bool
pg_pattern_enables_site (const struct pg_pattern *pattern, uint64_t site)
{
  struct pg_selection selection = { false, false };
  pg_pattern_select (pattern, site, &selection);
  return pg_pattern_enables (pattern, selection);
}

/* Whether the driver wants to see a match marker for SITE.  */
bool pg_pattern_reports (const struct pg_pattern *pattern, uint64_t site);

/* Whether the driver wants a description beside each marker.  */
bool pg_pattern_is_verbose (const struct pg_pattern *pattern);

#endif
