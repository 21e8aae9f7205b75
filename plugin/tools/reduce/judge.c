/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Only a crash may make a compile fail.  A link may fail after the findings
   are made, as it will for want of what was cut away.  */

#include "tools/reduce/judge.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "tools/common/message.h"
#include "tools/common/paths.h"
#include "tools/common/process.h"
#include "tools/common/records.h"

#define MESSAGES_NAME "messages"
#define SAVED_FORMAT "(^aay^aaysd)"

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

json_t *
judge_files (struct judge *judge, char *const *sources, int output_fd)
{
  g_autofree char *log = g_build_filename (judge->folder, "log", NULL);
  g_autofree char *to_log
    = g_strconcat ("-fplugin-arg-phiguard-log=", log, NULL);
  g_autofree char *output = g_build_filename (judge->folder, "output", NULL);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_strv_builder_addv (builder, (const char **) judge->command);
  g_strv_builder_addv (builder, (const char **) sources);
  g_strv_builder_add_many (
    builder, to_log, "-o", output, judge->link ? "-flto" : "-S",
    judge->wants_errors ? "-fmax-errors=40" : "-Wfatal-errors", NULL);
  if (judge->link)
    g_strv_builder_addv (builder, (const char **) judge->link);
  g_auto (GStrv) argv = g_strv_builder_end (builder);
  g_auto (GStrv) environment
    = g_environ_setenv (g_get_environ (), "TMPDIR", judge->folder, TRUE);

  unlink (log);
  struct process_result result
    = process_run (argv, environment, output_fd, judge->timeout);
  judge->is_stopped
    |= result.end == PROCESS_INTERRUPTED || result.end == PROCESS_NOT_STARTED;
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

/* Write each unit of TEXT to a file, at the lines that it has in a test case.
   Return their paths.  */

static char **
write_units (struct judge *judge, const char *text)
{
  char **units = g_strsplit (text, UNIT_SEPARATOR, judge->link ? 0 : 1);
  unsigned n_lines = HEADER_LINES;
  for (unsigned i = 0; units[i]; i++)
    {
      g_autofree char *unit = units[i], *margin = g_strnfill (n_lines, '\n');
      g_autofree char *contents = g_strconcat (margin, unit, NULL);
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
  g_auto (GStrv) units = write_units (judge, text);
  g_autofree char *path = judge_write (judge, MESSAGES_NAME, "");
  if (judge->cannot_write)
    return NULL;
  int messages = open (path, O_WRONLY | O_CLOEXEC);
  json_t *findings = judge_files (judge, units, messages), *best = NULL;
  close (messages);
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
  json_incref (best);
  json_decref (findings);
  return best;
}

char *
judge_messages (const struct judge *judge)
{
  g_autofree char *path
    = g_build_filename (judge->folder, MESSAGES_NAME, NULL);
  char *text;
  return g_file_get_contents (path, &text, NULL, NULL) ? text : g_strdup ("");
}

char *
judge_save (struct judge *judge)
{
  g_autoptr (GVariant) value = g_variant_ref_sink (
    g_variant_new (SAVED_FORMAT, judge->command,
		   judge->link ? judge->link : (char *[]){ NULL }, judge->kind,
		   judge->timeout));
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
		 &judge->kind, &judge->timeout);
  if (!*judge->link)
    g_clear_pointer (&judge->link, g_strfreev);
  return true;
}
