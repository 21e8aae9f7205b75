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

/* Whether SITE may be rewritten.  */
bool pg_pattern_enables (const struct pg_pattern *pattern, uint64_t site);

/* Whether the driver wants to see a match marker for SITE.  */
bool pg_pattern_reports (const struct pg_pattern *pattern, uint64_t site);

/* Whether the driver wants a description beside each marker.  */
bool pg_pattern_is_verbose (const struct pg_pattern *pattern);

#endif
