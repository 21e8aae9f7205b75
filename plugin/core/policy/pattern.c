/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The patterns of Go's bisect tool, which select sites by their ids.

     pattern:  ["q"] {"v"} {"!"} ("n" | set)
     set:      [["+"] suffix {"+" suffix}] {"-" suffix}, but not empty
     suffix:   "y" | binary digits | "x" hexadecimal digits

   A suffix stands for the ids that end in those bits, and "y" for all ids.  A
   set that starts with "-" subtracts from all ids.  The sites in the set are
   reported and enabled, and all others disabled; each "!" swaps enabled and
   disabled, and "n" is "!y".  "v" asks for descriptions, and "q" without "v"
   for no reports at all.  The empty pattern is "qy".  */

#include "core/policy/pattern.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum
{
  ID_BITS = 64
};

struct term
{
  uint64_t mask;
  uint64_t bits;
  bool subtracts;
};

struct pg_pattern
{
  bool quiet;
  bool verbose;
  bool inverted;
  size_t term_count;
  struct term terms[];
};

/* Step *CURSOR over LETTER, if that comes next.  */

static bool
accept (const char **cursor, char letter)
{
  if (**cursor != letter)
    return false;
  ++*cursor;
  return true;
}

/* Read the suffix at *CURSOR into TERM, which is zero.  Return what is wrong
   with it, or null.  */

static const char *
parse_suffix (const char **cursor, struct term *term)
{
  static const char digits[] = "0123456789abcdef";

  if (accept (cursor, 'y'))
    return NULL;

  unsigned digit_bits = accept (cursor, 'x') ? 4 : 1;
  size_t length
    = strspn (*cursor, digit_bits == 1 ? "01" : "0123456789abcdefABCDEF");
  if (length == 0)
    return "expected y, binary digits, or x and hexadecimal digits";
  if (length * digit_bits > ID_BITS)
    return "a suffix is longer than 64 bits";

  for (; length > 0; length--, ++*cursor)
    {
      const char *digit = strchr (digits, tolower ((unsigned char) **cursor));
      term->bits = term->bits << digit_bits | (uint64_t) (digit - digits);
      term->mask = term->mask << digit_bits | ((1U << digit_bits) - 1);
    }
  return NULL;
}

/* Read the set TEXT into the terms of PATTERN, which are zero.  Return what
   is wrong with it, or null.  */

static const char *
parse_set (const char *text, struct pg_pattern *pattern)
{
  bool subtracts = accept (&text, '-');
  if (subtracts)
    pattern->term_count++; /* A zero term is "y".  */
  else
    accept (&text, '+');

  for (;;)
    {
      struct term *term = &pattern->terms[pattern->term_count++];
      term->subtracts = subtracts;
      const char *error = parse_suffix (&text, term);
      if (error || *text == '\0')
	return error;

      if (accept (&text, '-'))
	subtracts = true;
      else if (!accept (&text, '+'))
	return "expected + or - after a suffix";
      else if (subtracts)
	return "+ may not follow -";
    }
}

struct pg_pattern *
pg_pattern_parse (const char *text, const char **error)
{
  if (*text == '\0')
    text = "qy";

  /* Each term but the first takes a sign and a digit.  */
  size_t most_terms = strlen (text) / 2 + 2;
  struct pg_pattern *pattern
    = calloc (1, sizeof *pattern + most_terms * sizeof (struct term));
  if (!pattern)
    {
      *error = "out of memory";
      return NULL;
    }

  pattern->quiet = accept (&text, 'q');
  while (accept (&text, 'v'))
    pattern->verbose = true;
  while (accept (&text, '!'))
    pattern->inverted = !pattern->inverted;
  if (strcmp (text, "n") == 0)
    {
      pattern->inverted = !pattern->inverted;
      text = "y";
    }

  const char *problem = parse_set (text, pattern);
  if (problem)
    {
      *error = problem;
      free (pattern);
      return NULL;
    }
  return pattern;
}

void
pg_pattern_free (struct pg_pattern *pattern)
{
  free (pattern);
}

void
pg_pattern_select (const struct pg_pattern *pattern, uint64_t site,
		   struct pg_selection *selection)
{
  /* The last term to match decides.  */
  for (size_t i = pattern->term_count; i-- > 0;)
    if ((site & pattern->terms[i].mask) == pattern->terms[i].bits)
      {
	*(pattern->terms[i].subtracts ? &selection->is_subtracted
				      : &selection->is_added)
	  = true;
	return;
      }
}

static bool
is_in_set (struct pg_selection selection)
{
  return selection.is_added && !selection.is_subtracted;
}

bool
pg_pattern_enables (const struct pg_pattern *pattern,
		    struct pg_selection selection)
{
  return is_in_set (selection) != pattern->inverted;
}

bool
pg_pattern_reports (const struct pg_pattern *pattern, uint64_t site)
{
  struct pg_selection selection = { 0 };
  pg_pattern_select (pattern, site, &selection);
  return (pattern->verbose || !pattern->quiet) && is_in_set (selection);
}

bool
pg_pattern_is_verbose (const struct pg_pattern *pattern)
{
  return pattern->verbose;
}
