/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Only a crash may make a compile fail.  A link may fail after the findings
   are made, as it will for want of what was cut away.  */

#include "tools/reduce/judge.h"

#include <string.h>
#include <unistd.h>

#include "tools/common/message.h"
#include "tools/common/paths.h"
#include "tools/common/records.h"
#include "tools/reduce/execute.h"

#define SAVED_FORMAT "(^aay^aay^ay^ay^ay^ayd)"

char *
kind_of (const json_t *finding)
{
  return g_strjoin (
    "/", record_text (finding, "pass"), record_text (finding, "shape"),
    record_text (finding, "rewrite"), record_text (finding, "verdict"),
    record_text (finding, "reason"), NULL);
}

char *
judge_write (struct judge *judge, const char *name, const char *text)
{
  char *path = g_build_filename (judge->folder, name, NULL);
  g_autoptr (GError) error = NULL;
  /* One of them is C-Vise's script.  */
  if (!judge->cannot_write && !write_quickly (path, text, 0700, &error))
    {
      message ("error: %s", error->message);
      judge->is_stopped = judge->cannot_write = true;
    }
  return path;
}

static void
take_finding (void *findings, json_t *record)
{
  if (record_is_finding (record))
    json_array_append (findings, record);
}

struct process_result
judge_run (struct judge *judge, const char *folder, const char *const *first,
	   const char *const *second, const char *const *third)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_strv_builder_addv (builder, (const char **) first);
  g_strv_builder_addv (builder, (const char **) second);
  g_strv_builder_addv (builder, (const char **) third);
  g_auto (GStrv) argv = g_strv_builder_end (builder);
  g_auto (GStrv) environment = g_environ_setenv (
    g_environ_setenv (g_get_environ (), "TMPDIR", judge->folder, TRUE),
    "ASAN_OPTIONS", "detect_leaks=0", TRUE);
  struct process_result result = process_run (
    (struct process_job){ (const char *const *) argv, PROCESS_QUIET,
			  judge->timeout, environment, folder });
  judge->is_stopped |= result.end == PROCESS_INTERRUPTED;
  return result;
}

json_t *
judge_files (struct judge *judge, const char *const *sources)
{
  g_autofree char *log = g_build_filename (judge->folder, "log", NULL);
  g_autofree char *to_log
    = g_strconcat ("-fplugin-arg-phiguard-log=", log, NULL);
  g_autofree char *output
    = g_build_filename (judge->folder, PROGRAM_NAME, NULL);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_strv_builder_add_many (builder, "-o", output,
			   judge->wants_errors ? "-fmax-errors=40"
					       : "-Wfatal-errors",
			   *judge->kind ? to_log : NULL, NULL);
  g_strv_builder_addv (
    builder, (const char **) (judge->link ? (const char *const *) judge->link
					  : WORDS ("-S")));
  g_auto (GStrv) rest = g_strv_builder_end (builder);

  unlink (log);
  struct process_result result
    = judge_run (judge, NULL, (const char *const *) judge->command, sources,
		 (const char *const *) rest);
  if (result.end == PROCESS_NOT_STARTED)
    message ("error: %s", result.output);
  judge->is_stopped |= result.end == PROCESS_NOT_STARTED;
  judge->has_failed = !process_succeeded (result);
  g_free (judge->messages);
  judge->messages = result.output;
  json_t *findings = json_array ();
  FILE *file = result.end == PROCESS_EXITED ? fopen (log, "re") : NULL;
  if (!file)
    return findings;
  records_read (&(struct log_reader){ take_finding, .data = findings }, file,
		NULL);
  fclose (file);
  for (size_t i = json_array_size (findings);
       result.code && !judge->link && i-- > 0;)
    if (record_verdict (json_array_get (findings, i)) != PG_CRASHED)
      json_array_remove (findings, i);
  return findings;
}

/* Each is at the lines that it has in a test case.  */

char **
judge_write_units (struct judge *judge, const char *text)
{
  char **units = g_strsplit (text, UNIT_SEPARATOR, judge->link ? 0 : 1);
  unsigned n_lines = HEADER_LINES;
  for (unsigned i = 0; units[i]; i++)
    {
      g_autofree char *unit = units[i], *margin = g_strnfill (n_lines, '\n');
      g_autofree char *contents
	= g_strconcat (margin, unit, units[i + 1] ? "" : judge->driver, NULL);
      for (const char *end = unit; (end = strchr (end, '\n')); end++)
	n_lines++;
      g_autofree char *name = g_strdup_printf ("unit-%u", i + 1);
      units[i] = judge_write (judge, name, contents);
    }
  return units;
}

json_t *
judge_text (struct judge *judge, const char *text, const char *function)
{
  g_auto (GStrv) units = judge_write_units (judge, text);
  if (judge->cannot_write)
    return NULL;
  json_t *findings = judge_files (judge, (const char *const *) units),
	 *best = NULL;
  for (size_t i = 0; i < json_array_size (findings); i++)
    {
      json_t *finding = json_array_get (findings, i);
      g_autofree char *kind = kind_of (finding);
      if (g_str_equal (kind, judge->kind)
	  && (!best
	      || (!record_has (best, "function", function)
		  && record_has (finding, "function", function))))
	best = finding;
    }
  best = *judge->kind ? json_incref (best) : json_object ();
  json_decref (findings);
  if (best && *judge->cure
      && (judge->has_failed || !is_miscompiled (judge, units)))
    g_clear_pointer (&best, json_decref);
  return best;
}

char *
judge_save (struct judge *judge)
{
  g_autoptr (GVariant) value = g_variant_ref_sink (g_variant_new (
    SAVED_FORMAT, judge->command,
    judge->link ? judge->link : (char *[]){ NULL }, judge->kind, judge->cure,
    judge->symptom, judge->driver, judge->timeout));
  g_autofree char *text = g_variant_print (value, TRUE);
  return judge_write (judge, "judge", text);
}

bool
judge_load (struct judge *judge, const char *path)
{
  g_autofree char *text = NULL;
  g_autoptr (GVariant) value
    = g_file_get_contents (path, &text, NULL, NULL)
	? g_variant_parse (NULL, text, NULL, NULL, NULL)
	: NULL;
  if (!value)
    return false;
  g_variant_get (value, SAVED_FORMAT, &judge->command, &judge->link,
		 &judge->kind, &judge->cure, &judge->symptom, &judge->driver,
		 &judge->timeout);
  if (!*judge->link)
    g_clear_pointer (&judge->link, g_strfreev);
  return true;
}
