/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Runs the search against a build that exists only as formulas.

     fake-target SETTING=VALUE...

   Sites are numbered from 0.  A formula such as "3&7|5&!9" is true when sites
   3 and 7 are rewritten, or 5 is and 9 is not.

     sites=N       the size of the build
     runs=N        search N times, each with other site ids
     bad=F         the command fails when F is true
     untestable=F  it cannot tell when F is true
     findings=F    the sites that make F true by themselves have findings
     verdict=V     that of the other sites
     understudy=N  site N is rewritten only while site 0 is off
     stops=1       a build stops at the site that makes it fail
     noise=P       a good build fails with probability P
     misses=P      a bad build passes with probability P
     pass=N        it also needs optional pass N to run on function 0
     passes=N, functions=N  how many of those there are
     confirm=N, max=N  the search's options

   Each search prints a line: the ending, the number of builds, the length of
   the longest pattern, the likeliest pass and function as "P/F" or "program"
   or
   "-", and the culprits as a formula.  */

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/policy/options.h"
#include "tools/bisect/inquiry.h"
#include "tools/bisect/selection.h"
#include "tools/common/records.h"

struct fake
{
  unsigned site_count;
  uint64_t *ids, *functions;
  GRand *random;
  size_t longest_pattern;
};

static char **settings;

static const char *
setting (const char *name, const char *fallback)
{
  const char *value = g_environ_getenv (settings, name);
  return value ? value : fallback;
}

static double
number (const char *name, const char *fallback)
{
  return g_ascii_strtod (setting (name, fallback), NULL);
}

static bool
holds (const char *formula, const bool *rewritten)
{
  bool term = true;
  for (char *cursor = (char *) formula; *cursor;)
    {
      bool negated = *cursor == '!';
      term &= rewritten[strtoul (cursor + negated, &cursor, 10)] != negated;
      if (*cursor != '&')
	{
	  if (term)
	    return true;
	  term = true;
	}
      cursor += *cursor != '\0';
    }
  return false;
}

static void
add_record (json_t *records, json_t *record, uint64_t site)
{
  json_object_set_new (record, "site", json_sprintf ("0x%016" PRIx64, site));
  json_array_append_new (records, record);
}

/* Log the passes that OPTIONS watch, each of which changes every fourth
   function.  Return whether the one that the failure needs ran.  */

static bool
run_passes (const struct fake *fake, const struct pg_options *options,
	    json_t *records)
{
  unsigned n_passes = (unsigned) number ("passes", "16"),
	   n_functions = (unsigned) number ("functions", "8"),
	   needed = (unsigned) number ("pass", "0");
  for (unsigned pass = 1; options->gates.length && pass <= n_passes; pass++)
    {
      if (!options->watches.length)
	json_array_append_new (
	  records, json_pack ("{ss si}", "record", "pass", "position", pass));
      for (unsigned i = 0; options->watches.length && i < n_functions; i++)
	if (pg_find_span (&options->watches, pass, fake->functions[i], true)
	    && !pg_find_span (&options->gates, pass, fake->functions[i],
			      false))
	  add_record (records,
		      json_pack ("{ss si si sb ss ss}", "record", "step",
				 "position", pass, "line", i, "changed",
				 (pass + i) % 4 == needed % 4, "instance",
				 pass == needed ? "guilty" : "other", "symbol",
				 "f"),
		      fake->functions[i]);
    }
  return !needed
	 || !pg_find_span (&options->gates, needed, fake->functions[0], false);
}

static enum outcome
run_fake (void *data, unsigned build G_GNUC_UNUSED, struct trial trial,
	  struct stage stage G_GNUC_UNUSED, json_t *records)
{
  struct fake *fake = data;
  struct pg_options options = { 0 };
  g_auto (GStrv) arguments = g_strsplit (trial.arguments, "\n", 0);
  for (char **argument = arguments; *argument; argument++)
    {
      const char *error = pg_parse_option (&options, *argument);
      if (error)
	g_error ("%s: %s", *argument, error);
      fake->longest_pattern = MAX (fake->longest_pattern, strlen (*argument));
    }

  const char *bad = setting ("bad", "");
  const char *findings = setting ("findings", "");
  const char *verdict = setting ("verdict", "unknown");
  bool stops = number ("stops", "0") != 0;
  int understudy = (int) number ("understudy", "-1");
  size_t size = fake->site_count * sizeof (bool);
  bool *rewritten = memset (g_alloca (size), 0, size);
  bool *alone = memset (g_alloca (size), 0, size);
  for (unsigned i = 0;
       i < fake->site_count && !(stops && holds (bad, rewritten)); i++)
    if ((!options.bisect
	 || pg_pattern_enables_site (options.bisect, fake->ids[i]))
	&& !((int) i == understudy && rewritten[0]))
      {
	rewritten[i] = alone[i] = true;
	add_record (records,
		    json_pack ("{ss ss}", "pass", "phiopt1", "verdict",
			       holds (findings, alone) ? "refuted" : verdict),
		    fake->ids[i]);
	alone[i] = false;
      }
  bool has_pass = run_passes (fake, &options, records)
		  && g_strcmp0 (trial.flags, "-fdisable-guilty=f") != 0;
  pg_free_options (&options);

  if (holds (setting ("untestable", ""), rewritten))
    return OUTCOME_CANNOT_TELL;
  bool fails = has_pass && holds (bad, rewritten);
  if (g_rand_double (fake->random) < number (fails ? "misses" : "noise", "0"))
    fails = !fails;
  return fails ? OUTCOME_BAD : OUTCOME_GOOD;
}

/* Print the disjoint CULPRITS in order of their sites' numbers.  */

static void
print_culprits (const struct fake *fake, GArray *culprits)
{
  char separator = ' ';
  for (unsigned first = 0; first < fake->site_count; first++)
    for (unsigned i = 0; i < culprits->len; i++)
      if (sites_contain (g_array_index (culprits, struct culprit, i).sites,
			 fake->ids[first]))
	{
	  for (unsigned site = first; site < fake->site_count; site++)
	    if (sites_contain (
		  g_array_index (culprits, struct culprit, i).sites,
		  fake->ids[site]))
	      printf ("%c%u", site == first ? separator : '&', site);
	  separator = '|';
	  g_array_remove_index (culprits, i);
	}
  printf ("\n");
}

static uint64_t *
make_ids (GRand *random, unsigned count)
{
  uint64_t *ids = g_new (uint64_t, count);
  for (unsigned i = 0; i < count; i++)
    {
      uint64_t high = g_rand_int (random);
      ids[i] = high << 32 | g_rand_int (random);
    }
  return ids;
}

static void
search_once (unsigned seed)
{
  static const char *const endings[] = {
    [ENDING_SOLVED] = "solved",
    [ENDING_ENOUGH_CULPRITS] = "enough",
    [ENDING_NO_FAILURE] = "no-failure",
    [ENDING_NOT_THE_CAUSE] = "not-the-cause",
    [ENDING_FLAKY] = "flaky",
    [ENDING_CANNOT_TELL] = "cannot-tell",
    [ENDING_ABORTED] = "aborted",
  };

  struct fake fake = { .site_count = (unsigned) number ("sites", "100"),
		       .random = g_rand_new_with_seed (seed) };
  fake.ids = make_ids (fake.random, fake.site_count);
  fake.functions
    = make_ids (fake.random, (unsigned) number ("functions", "8"));

  struct trials trials = { { run_fake, &fake },
			   (unsigned) number ("confirm", "1"),
			   .past = json_object () };
  struct conclusion conclusion = inquire (
    &trials, &(struct search_options){ pg_default_passes (),
				       (unsigned) number ("max", "0") });
  const json_t *step = json_array_get (conclusion.steps, 0);
  printf ("%s %u %zu ", endings[trials.ending], trials.builds,
	  fake.longest_pattern);
  if (step)
    printf ("%lld/%lld", record_number (step, "position"),
	    record_number (step, "line"));
  else
    printf (conclusion.report ? "program" : "-");
  print_culprits (&fake, conclusion.culprits);

  conclusion_clear (&conclusion);
  json_decref (trials.past);
  g_rand_free (fake.random);
  g_free (fake.functions);
  g_free (fake.ids);
}

int
main (int argc G_GNUC_UNUSED, char **argv)
{
  settings = argv + 1;
  for (unsigned seed = 1; seed <= (unsigned) number ("runs", "50"); seed++)
    search_once (seed);
  return 0;
}
