/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reading the plugin's logs, whose format is in doc/log.md.  */

#include "tools/common/records.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/uio.h>
#include <unistd.h>

#include <glib.h>

#include "core/report/log.h"
#include "core/text/text.h"
#include "core/text/verdicts.h"
#include "tools/common/message.h"

enum
{
  /* A file that is no log at all has a fault on every line.  */
  MAX_REPORTED_LINES = 10
};

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* What keeps the JSON value RECORD from being a record, or null.  */

static const char *
find_fault (const json_t *record)
{
  if (!json_is_integer (json_object_get (record, "format"))
      || !*record_text (record, "record"))
    return "it lacks \"format\" or \"record\"";
  if (record_number (record, "format") != PG_LOG_FORMAT)
    return "its format is not one that this phiguard reads";
  if (!record_has (record, "record", "rewrite")
      && !record_has (record, "record", "skip"))
    return NULL;
  if (!g_str_has_prefix (record_text (record, "site"), "0x"))
    return "it has no site";
  return record_verdict (record) == PG_VERDICTS ? "it has no known verdict"
						: NULL;
}

/* Read the LENGTH bytes of LINE, which has that NUMBER in the log NAME.  */

static void
read_line (struct log_reader *reader, const char *line, size_t length,
	   const char *name, unsigned number)
{
  size_t blank
    = g_str_has_prefix (line, BYTE_ORDER_MARK) ? strlen (BYTE_ORDER_MARK) : 0;
  blank += strspn (line + blank, " \t\r\n");
  if (blank == length)
    return;

  json_error_t error;
  json_t *record = json_loadb (line + blank, length - blank, 0, &error);
  const char *fault = record ? find_fault (record) : error.text;
  if (!fault)
    {
      reader->records++;
      reader->take (reader->data, record);
    }
  else if (!record && line[blank] == '{' && line[length - 1] != '\n'
	   && json_error_code (&error) != json_error_end_of_input_expected)
    {
      if (name)
	message ("warning: %s:%u: skipped the last line, which is cut off; "
		 "was a compile killed?",
		 name, number);
    }
  else if (++reader->damaged_lines <= MAX_REPORTED_LINES && name)
    message ("error: %s:%u: not a record of phiguard's log: %s", name, number,
	     fault);
  json_decref (record);
}

bool
records_read (struct log_reader *reader, FILE *log, const char *name)
{
  g_autofree char *line = NULL;
  size_t size = 0;
  ssize_t length;
  for (unsigned number = 1; (length = getline (&line, &size, log)) > 0;
       number++)
    read_line (reader, line, (size_t) length, name, number);
  reader->logs++;
  return !ferror (log);
}

void
records_read_folder (struct log_reader *reader, const char *folder)
{
  g_autoptr (GDir) logs = g_dir_open (folder, 0, NULL);
  const char *name;
  while (logs && (name = g_dir_read_name (logs)))
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      FILE *log = fopen (path, "r");
      if (log)
	{
	  records_read (reader, log, NULL);
	  fclose (log);
	}
    }
}

bool
record_write (const char *path, json_t *record)
{
  json_object_set_new (record, "format", json_integer (PG_LOG_FORMAT));
  g_autofree char *text = json_dumps (record, JSON_COMPACT);
  json_decref (record);
  int log = open (path, O_WRONLY | O_APPEND | O_CLOEXEC);
  /* One write keeps the line whole; a short one sets no error of its own.  */
  const struct iovec parts[] = { { text, strlen (text) }, { "\n", 1 } };
  errno = log < 0 ? errno : ENOSPC;
  bool is_written
    = log >= 0 && writev (log, parts, 2) > (ssize_t) strlen (text);
  if (!is_written)
    message ("error: cannot write to %s: %s", path, g_strerror (errno));
  close (log);
  return is_written;
}

json_t *
record_string (const char *text)
{
  struct pg_arena arena = { 0 };
  json_t *string = json_string (pg_valid_text (&arena, text));
  pg_arena_clear (&arena);
  return string;
}

const char *
record_text (const json_t *record, const char *member)
{
  const char *text = json_string_value (json_object_get (record, member));
  return text ? text : "";
}

long long
record_number (const json_t *record, const char *member)
{
  return json_integer_value (json_object_get (record, member));
}

bool
record_has (const json_t *record, const char *member, const char *value)
{
  return strcmp (record_text (record, member), value) == 0;
}

char *
record_path (const json_t *record, const char *file)
{
  const char *directory = record_text (record, "directory");
  return g_path_is_absolute (directory)
	   ? g_canonicalize_filename (file, directory)
	   : g_strdup (file);
}

uint64_t
record_site (const json_t *record)
{
  return g_ascii_strtoull (record_text (record, "site"), NULL, 16);
}

enum pg_verdict
record_verdict (const json_t *record)
{
  enum pg_verdict verdict = 0;
  while (verdict < PG_VERDICTS
	 && !record_has (record, "verdict", pg_verdict_name (verdict)))
    verdict++;
  return verdict;
}

bool
record_is_finding (const json_t *record)
{
  enum pg_verdict verdict = record_verdict (record);
  return verdict < PG_VERDICTS && pg_is_finding (verdict);
}

char *
record_pass (const json_t *record)
{
  const char *instance = record_text (record, "pass");
  return g_strndup (instance, strcspn (instance, G_CSET_DIGITS));
}

bool
record_is_by (const json_t *record, pg_pass_set passes)
{
  g_autofree char *name = record_pass (record);
  PG_FOR_EACH_PASS (row, passes)
    if (g_str_equal (row->name, name))
      return true;
  return false;
}
