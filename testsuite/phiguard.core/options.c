/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The parsers of options and of patterns, on chosen and on random text.  */

#include <regex.h>
#include <stdlib.h>
#include <string.h>

#include "core/policy/options.h"
#include "support/harness.h"

static struct pg_options options;
static unsigned n_accepted;

static void
accept (const char *argument)
{
  EXPECT_TEXT (pg_parse_option (&options, argument), NULL);
}

static bool
is_off (const char *file, unsigned line)
{
  struct pg_site site = pg_site_at (file, line, 1);
  return pg_is_switched_off (&options, &site, 1);
}

static void
a_later_option_overrides_an_earlier (void)
{
  accept ("action=error");
  accept ("unproved=keep");
  accept ("log=first");
  EXPECT (options.action == PG_ACTION_ERROR && options.keeps_unproved);
  accept ("action=report");
  accept ("unproved=veto");
  accept ("log=a=b c");
  EXPECT (options.action == PG_ACTION_REPORT && !options.keeps_unproved);
  EXPECT_TEXT (options.log, "a=b c");
}

static void
each_option_sets_its_own_field (void)
{
  accept ("shapes");
  EXPECT (options.shows_shapes && !options.shows_stats);
  accept ("stats");
  accept ("graph=pictures");
  accept ("self-test=undo");
  EXPECT (options.shows_stats && options.self_test == PG_SELF_TEST_UNDO);
  EXPECT_TEXT (options.graph, "pictures");
  EXPECT (!options.log && options.action == PG_ACTION_VETO
	  && !is_off ("a.c", 1));
}

static void
sites_are_switched_off (void)
{
  accept ("off=a.c:10");
  accept ("off=odd:name.c:20");
  EXPECT (is_off ("src/a.c", 10) && is_off ("odd:name.c", 20));
  EXPECT (!is_off ("a.c", 20) && !is_off ("b.c", 10));
  accept ("bisect=n");
  EXPECT (is_off ("b.c", 10));
  accept ("bisect=y");
  EXPECT (!is_off ("b.c", 10) && is_off ("a.c", 10));
  accept ("self-test=shield");
  EXPECT (is_off ("b.c", 10));
}

static void
lists_of_passes_add_and_take_out (void)
{
  static const char *const lists[][2] = {
    { "passes=default", "phiopt, cselim, ifcombine, phiprop, iftoswitch, "
			"switchconv, sink and pre" },
    { "passes=cselim,phiopt", "phiopt and cselim" },
    { "passes=sink", "sink" },
    { "passes=-phiprop,-sink,-pre",
      "phiopt, cselim, ifcombine, iftoswitch and switchconv" },
    { "passes=default,reassoc,-cselim,-switchconv",
      "phiopt, ifcombine, phiprop, iftoswitch, reassoc, sink and pre" },
    { "passes=all,-default", "reassoc and forwprop" },
  };
  EXPECT (pg_guarded_passes (&options) == pg_default_passes ());
  for (unsigned i = 0; i < COUNT_OF (lists); i++)
    {
      accept (lists[i][0]);
      EXPECT_TEXT (pg_list_passes (arena, pg_guarded_passes (&options)),
		   lists[i][1]);
    }
}

static void
errors_name_their_cause (void)
{
  static const char *const errors[][2] = {
    { "", "unknown option" },
    { "stat", "unknown option" },
    { "actions=veto", "unknown option" },
    { "action", "veto, report or error" },
    { "action=Veto", "veto, report or error" },
    { "unproved=", "veto or keep" },
    { "self-test=all", "undo or shield" },
    { "log=", "name of a file" },
    { "graph", "name of a directory" },
    { "shapes=1", "no value" },
    { "off=a.c", "FILE:LINE" },
    { "off=:1", "FILE:LINE" },
    { "off=a.c:", "FILE:LINE" },
    { "off=a.c:-1", "FILE:LINE" },
    { "off=a.c:16:6", "no column" },
    { "off=a.c:4294967297", "too large" },
    { "off=a.c:99999999999999999999999", "too large" },
    { "bisect=2", "binary digits" },
    { "passes=phiopt,vrp", "'vrp'; the passes are phiopt, cselim, ifcombine" },
    { "passes=phiopt,", "unknown pass ''" },
    { "passes=sink,-all", "no pass" },
  };
  for (unsigned i = 0; i < COUNT_OF (errors); i++)
    {
      const char *error = pg_parse_option (&options, errors[i][0]);
      if (!error || !strstr (error, errors[i][1]))
	EXPECT_TEXT (error, errors[i][1]);
    }
  EXPECT (!options.off.length && !options.bisect);
}

/* START and some PIECES or stray bytes.  The result comes from malloc, so that
   a sanitizer sees where it ends.  */

static char *
random_text (const char *start, const char *const *pieces, unsigned n_pieces)
{
  for (unsigned n = random_below (7); n > 0; n--)
    start
      = one_in (20)
	  ? pg_format (arena, "%s%c", start, 1 + random_below (255))
	  : pg_format (arena, "%s%s", start, pieces[random_below (n_pieces)]);
  return strdup (start);
}

static void
parse_random_options (void)
{
  static const char *const keys[]
    = { "",	    "action=", "unproved=",  "log=",   "graph", "off=",
	"off=a.c:", "bisect=", "self-test=", "shapes", "stats", "passes=" };
  static const char *const pieces[]
    = { "=", ":",    "/",    "../",  "a.c", "1",    "0", "4294967296",
	"-", "veto", "keep", "undo", "y",   "%s%n", ",", "all" };
  for (unsigned i = 0; i < 4; i++)
    {
      char *text = random_text (ONE_OF (keys), pieces, COUNT_OF (pieces));
      unsigned n_off = options.off.length;
      const char *error = pg_parse_option (&options, text);
      bool adds_site = !error && !strncmp (text, "off=", strlen ("off="));
      free (text);
      EXPECT (!error || *error);
      EXPECT (options.off.length == n_off + adds_site);
      n_accepted += !error;
    }
  PG_FOR_EACH (site, options.off)
    EXPECT (*site->file && is_off (site->file, site->line));
  pg_free_options (&options);
}

static void
any_option_is_taken_or_refused (void)
{
  unsigned n = for_each_seed (10000, parse_random_options);
  expect_share ("accepted", n_accepted, 4 * n, 10);
}

static regex_t grammar;

static void
parse_random_pattern (void)
{
  static const char *const prefixes[]
    = { "", "", "", "q", "v", "qvv", "!", "v!!" };
  static const char *const pieces[] = { "0",
					"1",
					"01",
					"+1",
					"-0",
					"+",
					"-",
					"y",
					"n",
					"x",
					"xF",
					"!",
					"x123456789abcdef",
					"0000000011111111000000001111111" };
  char *text = random_text (ONE_OF (prefixes), pieces, COUNT_OF (pieces));
  const char *error = NULL;
  struct pg_pattern *pattern = pg_pattern_parse (text, &error);
  EXPECT (!pattern == (*text && regexec (&grammar, text, 0, NULL, 0) != 0));
  EXPECT (!pattern == (error != NULL));
  if (pattern && *text && *text != 'q' && *text != 'v')
    {
      struct pg_pattern *opposite
	= pg_pattern_parse (pg_format (arena, "!%s", text), &error);
      uint64_t id = random_word ();
      EXPECT (pg_pattern_enables_site (pattern, id)
	      != pg_pattern_enables_site (opposite, id));
      EXPECT (pg_pattern_reports (pattern, id)
	      == pg_pattern_reports (opposite, id));
      pg_pattern_free (opposite);
    }
  n_accepted += pattern != NULL;
  pg_pattern_free (pattern);
  free (text);
}

static void
patterns_follow_their_grammar (void)
{
#define SUFFIX "(y|[01]{1,64}|x[0-9a-fA-F]{1,16})"
  EXPECT (!regcomp (&grammar,
		    "^q?v*!*(n|[+]?" SUFFIX "([+]" SUFFIX ")*(-" SUFFIX
		    ")*|(-" SUFFIX ")+)$",
		    REG_EXTENDED | REG_NOSUB));
#undef SUFFIX
  unsigned n = for_each_seed (20000, parse_random_pattern);
  expect_share ("accepted", n_accepted, n, 10);
}

int
main (void)
{
  RUN (a_later_option_overrides_an_earlier);
  RUN (each_option_sets_its_own_field);
  RUN (sites_are_switched_off);
  RUN (lists_of_passes_add_and_take_out);
  RUN (errors_name_their_cause);
  RUN (any_option_is_taken_or_refused);
  RUN (patterns_follow_their_grammar);
}
