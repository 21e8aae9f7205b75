/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The values of gate= and watch=, by which phiguard-bisect picks runs of
   optional passes.  Those are numbered from 1, in the order of the pipeline.
 */

#ifndef PHIGUARD_SPANS_H
#define PHIGUARD_SPANS_H

#include "core/base/arena.h"
#include "core/policy/pattern.h"

/* The passes FIRST to LAST, and the functions whose ids PATTERN enables.  */
struct pg_span_of_passes
{
  unsigned first, last;
  struct pg_pattern *pattern;
};

typedef PG_VECTOR (struct pg_span_of_passes) pg_spans;

/* Add TEXT, "FIRST-LAST:PATTERN", to SPANS.  Return null, or what is wrong
   with it.  */
const char *pg_parse_span (struct pg_arena *arena, const char *text,
			   pg_spans *spans);
void pg_free_spans (pg_spans *spans);

/* The first of SPANS that has the pass at POSITION, and whose pattern says
   IS_ENABLED of FUNCTION; or null.  */
const struct pg_span_of_passes *pg_find_span (const pg_spans *spans,
					      unsigned position,
					      uint64_t function,
					      bool is_enabled);

#endif
