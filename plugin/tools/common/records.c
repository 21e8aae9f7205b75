/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reading the plugin's logs, whose format is in doc/log.md.  */

#include "tools/common/records.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <glib.h>

#include "core/base/verdict.h"

static void
read_log (FILE *log, json_t *records)
{
  char *line = NULL;
  size_t size = 0;
  while (getline (&line, &size, log) > 0)
    {
      /* A compiler that was killed may have left half a line.  */
      json_t *record = json_loads (line, 0, NULL);
      if (strcmp (record_text (record, "record"), "rewrite") == 0)
	json_array_append (records, record);
      json_decref (record);
    }
  free (line);
}

unsigned
records_read (const char *folder, json_t *records)
{
  unsigned count = 0;
  g_autoptr (GDir) logs = g_dir_open (folder, 0, NULL);
  const char *name;
  while (logs && (name = g_dir_read_name (logs)))
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      FILE *log = fopen (path, "r");
      if (log)
	{
	  read_log (log, records);
	  fclose (log);
	  count++;
	}
    }
  return count;
}

const char *
record_text (const json_t *record, const char *member)
{
  const char *text = json_string_value (json_object_get (record, member));
  return text ? text : "";
}

uint64_t
record_site (const json_t *record)
{
  return g_ascii_strtoull (record_text (record, "site"), NULL, 16);
}

bool
record_is_proved (const json_t *record)
{
  return strcmp (record_text (record, "verdict"), "proved") == 0;
}

bool
record_is_finding (const json_t *record)
{
  for (enum pg_verdict verdict = 0; verdict < PG_VERDICTS; verdict++)
    if (!strcmp (record_text (record, "verdict"), pg_verdict_name (verdict)))
      return pg_is_finding (verdict);
  return false;
}
