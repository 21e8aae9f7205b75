/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Parses and searches spans of passes.  */

#include "core/policy/spans.h"

#include <stdlib.h>
#include <string.h>

/* Read the number at *TEXT, which END must follow, and pass both.  */

static bool
take_position (const char **text, char end, unsigned *position)
{
  const size_t max_digits = 6, length = strspn (*text, "0123456789");
  if (!length || length > max_digits || (*text)[length] != end)
    return false;
  *position = (unsigned) strtoul (*text, NULL, 10);
  *text += length + 1;
  return true;
}

const char *
pg_parse_span (struct pg_arena *arena, const char *text, pg_spans *spans)
{
  struct pg_span_of_passes span;
  if (!take_position (&text, '-', &span.first)
      || !take_position (&text, ':', &span.last))
    return "the value must be FIRST-LAST:PATTERN";
  const char *error = NULL;
  span.pattern = pg_pattern_parse (text, &error);
  if (!span.pattern)
    return error;
  PG_PUSH (arena, *spans, span);
  return NULL;
}

void
pg_free_spans (pg_spans *spans)
{
  PG_FOR_EACH (span, *spans)
    pg_pattern_free (span->pattern);
}

const struct pg_span_of_passes *
pg_find_span (const pg_spans *spans, unsigned position, uint64_t function,
	      bool is_enabled)
{
  PG_FOR_EACH (span, *spans)
    if (span->first <= position && position <= span->last
	&& pg_pattern_enables_site (span->pattern, function) == is_enabled)
      return span;
  return NULL;
}
