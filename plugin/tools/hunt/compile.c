/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Compiles many functions at once, and tells whose fault a failure is.  */

#include "tools/hunt/compile.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "tools/common/records.h"
#include "tools/hunt/assembly.h"
#include "tools/hunt/files.h"
#include "tools/hunt/source.h"
#include "tools/hunt/variant-source.h"

enum
{
  /* After so many failures, the rest of the functions are given up.  */
  MAX_FAILURES = 4,
  BASE_SECONDS = 5,
  FUNCTIONS_PER_SECOND = 100,
  MAX_DOUBLINGS = 6
};

static atomic_uint n_doublings;

double
compile_seconds (unsigned count)
{
  return (BASE_SECONDS + (double) count / FUNCTIONS_PER_SECOND)
	 * (1 << MIN (n_doublings, MAX_DOUBLINGS));
}

void
compile_allow_longer (void)
{
  n_doublings++;
}

/* The N of the first fN in TEXT, or COUNT if there is none below that.  */

static unsigned
function_number (const char *text, unsigned count)
{
  if (count == 1)
    return 0;
  while (*text && !(*text == 'f' && g_ascii_isdigit (text[1])))
    text++;
  unsigned long number = *text ? strtoul (text + 1, NULL, 10) : count;
  return (unsigned) MIN (number, count);
}

/* The part of OUTPUT, from a compile that failed, that is about the failure.
 */

static const char *
find_failure (const char *output)
{
  const char *error = strstr (output, "error: ");
  const char *heading
    = error ? g_strrstr_len (output, error - output, "In function") : NULL;
  return heading ? heading : error ? error : output + strlen (output);
}

static struct process_result
compile_once (const struct lab *lab, unsigned who, enum build build,
	      const GPtrArray *specimens, const char *const *options)
{
  g_autofree char *text = source_for_compile (specimens, &lab->dialect);
  g_autofree char *source = write_file (lab->folder, "functions", text);
  return compiler_run (&lab->compilers[who], &lab->dialect,
		       compile_seconds (specimens->len),
		       LISTS (lab_options (lab, who, build), options,
			      WORDS ("-fno-lto", lab_language (lab), source)));
}

/* Which of SPECIMENS makes the compile fail, when GCC does not say.  */

static unsigned
search_for_culprit (const struct lab *lab, unsigned who, enum build build,
		    const GPtrArray *specimens, const char *const *options)
{
  unsigned low = 0, high = specimens->len;
  while (high - low > 1 && !process_is_interrupted ())
    {
      unsigned middle = (low + high) / 2;
      GPtrArray half = { specimens->pdata + low, middle - low };
      struct process_result result
	= compile_once (lab, who, build, &half, options);
      g_free (result.output);
      *(process_succeeded (result) ? &low : &high) = middle;
    }
  return low;
}

static unsigned
find_culprit (const struct lab *lab, unsigned who, enum build build,
	      const GPtrArray *specimens, const char *const *options,
	      struct process_result result)
{
  /* The plugin would recover from the signal that makes GCC name it.  */
  g_autofree char *unguarded
    = ran_out_of_time (result) && build == GUARDED && specimens->len > 1
	? compile_once (lab, who, PLAIN, specimens,
			WORDS ("-S", "-o", "/dev/null"))
	    .output
	: NULL;
  const char *failure = find_failure (unguarded ? unguarded : result.output);
  unsigned number = g_str_has_prefix (failure, "In function")
		      ? function_number (failure, specimens->len)
		      : specimens->len;
  return number < specimens->len
	   ? number
	   : search_for_culprit (lab, who, build, specimens, options);
}

/* A change to a developer's function may leave no valid one.  Take out of LEFT
   those that OUTPUT rejects, and return whether there are any.  */

static bool
drop_invalid (const char *output, GPtrArray *left)
{
  if (g_regex_match_simple (
	"internal compiler error|confused by earlier|error: phiguard", output,
	G_REGEX_RAW, 0))
    return false;
  g_autoptr (GRegex) regex
    = g_regex_new ("^" VARIANT_FILE "(\\d+):[\\d:]* +(error:|required from)",
		   G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  bool has_dropped = false;
  for (g_regex_match (regex, output, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *digits = g_match_info_fetch (match, 1);
      unsigned long number = strtoul (digits, NULL, 10);
      has_dropped
	|= number < left->len && g_steal_pointer (&left->pdata[number]);
    }
  return has_dropped;
}

GPtrArray *
compile_specimens (const struct lab *lab, unsigned who, enum build build,
		   const GPtrArray *specimens, const char *const *options,
		   const char *stale)
{
  g_autoptr (GPtrArray) left = g_ptr_array_new ();
  g_ptr_array_extend (left, (GPtrArray *) specimens, NULL, NULL);
  for (unsigned n_failures = 0; n_failures < MIN (MAX_FAILURES, left->len);)
    {
      if (stale)
	remove (stale);
      struct process_result result
	= compile_once (lab, who, build, left, options);
      g_autofree char *output = result.output;
      if (process_succeeded (result))
	return g_steal_pointer (&left);
      if (drop_invalid (output, left))
	continue;
      n_failures++;
      unsigned number = find_culprit (lab, who, build, left, options, result);
      struct specimen *culprit = g_steal_pointer (&left->pdata[number]);
      if (!culprit || process_is_interrupted ())
	break;
      struct mishap *mishap = &culprit->by[who].mishaps[build];
      const char *failure = find_failure (output);
      g_free (mishap->failure);
      mishap->failure
	= g_strdup (*failure || left->len > 1 ? failure : output);
      mishap->has_hung = ran_out_of_time (result);
      if (ran_out_of_time (result))
	break;
    }
  return NULL;
}

struct sorter
{
  const GPtrArray *compiled;
  unsigned who;
};

/* What was seen of the specimen that the function NAME belongs to, or null. */

static struct observation *
observation_of (const struct sorter *sorter, const char *name)
{
  unsigned number = function_number (name, sorter->compiled->len);
  struct specimen *specimen
    = number < sorter->compiled->len ? sorter->compiled->pdata[number] : NULL;
  return specimen ? &specimen->by[sorter->who] : NULL;
}

static void
sort_record (void *sorter, json_t *record)
{
  struct observation *seen
    = observation_of (sorter, record_text (record, "function"));
  if (seen && record_verdict (record) != PG_VERDICTS)
    json_array_append (seen->records, record);
}

static void
sort_code (void *sorter, const char *name, uint64_t hash)
{
  struct observation *seen = observation_of (sorter, name);
  if (seen)
    seen->code += hash;
}

void
compile_for_verdicts (const struct lab *lab, unsigned who,
		      const GPtrArray *specimens)
{
  if (!specimens->len)
    return;
  g_autofree char *log = g_build_filename (lab->folder, "log", NULL);
  g_autofree char *to_log
    = g_strconcat ("-fplugin-arg-phiguard-log=", log, NULL);
  g_autofree char *assembly
    = g_build_filename (lab->folder, "functions.s", NULL);
  /* -dx stops after the GIMPLE passes, which saves two thirds of the time.
     The pattern allows every rewrite, and has its GIMPLE logged.  */
  g_autoptr (GPtrArray) compiled = compile_specimens (
    lab, who, GUARDED, specimens,
    WORDS (to_log, "-fplugin-arg-phiguard-bisect=vy", "-S", "-o", assembly,
	   lab->compares_code ? NULL : "-dx",
	   lab->is_hasty ? "-fplugin-arg-phiguard-stop-after=phiopt2" : NULL),
    log);
  FILE *file = compiled ? fopen (log, "re") : NULL;
  if (!file)
    return;
  for (unsigned i = 0; i < compiled->len; i++)
    {
      struct specimen *specimen = compiled->pdata[i];
      if (!specimen)
	continue;
      json_decref (specimen->by[who].records);
      specimen->by[who].records = json_array ();
    }
  struct sorter sorter = { compiled, who };
  records_read (&(struct log_reader){ sort_record, .data = &sorter }, file,
		NULL);
  fclose (file);
  if (lab->compares_code)
    assembly_read (assembly, sort_code, &sorter);
}
