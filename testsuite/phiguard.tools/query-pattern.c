/* SPDX-License-Identifier: GPL-3.0-or-later */
/* query-pattern PATTERN ID...

   Prints a letter for each hexadecimal ID: "e" if the pattern enables it and
   "d" if not, in upper case if it is reported.  "v" follows if the pattern is
   verbose.  For a malformed pattern, prints the error.  */

#include <stdio.h>
#include <stdlib.h>

#include "core/policy/pattern.h"

int
main (int argc, char **argv)
{
  const char *error;
  struct pg_pattern *pattern = pg_pattern_parse (argv[1], &error);
  if (!pattern)
    {
      puts (error);
      return 0;
    }

  for (int i = 2; i < argc; i++)
    {
      uint64_t id = strtoull (argv[i], NULL, 16);
      const char *letters = pg_pattern_reports (pattern, id) ? "DE" : "de";
      putchar (letters[pg_pattern_enables_site (pattern, id)]);
    }
  puts (pg_pattern_is_verbose (pattern) ? "v" : "");
  pg_pattern_free (pattern);
  return 0;
}
