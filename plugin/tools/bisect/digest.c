/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A large build logs millions of records, and each build's digest is kept.  */

#include "tools/bisect/digest.h"

#include <string.h>

#include <glib.h>

#include "tools/common/records.h"

struct digest
{
  bool is_verbose;
  json_t *records, *inputs;
  /* The id of the unit whose log is being read, or null.  */
  json_t *unit;
  /* The records that are kept just once, by what makes them the same.  */
  json_t *kept;
  /* The step that has started and not ended, or null.  */
  json_t *open_step;
  unsigned n_units, n_errors;
};

/* Keep RECORD, unless one with the same members FIRST and SECOND is kept.
   Return that one.  */

static json_t *
keep_once (struct digest *digest, json_t *record, const char *first,
	   const char *second)
{
  g_autofree char *key = g_strjoin (" ", record_text (record, "record"),
				    record_text (record, first),
				    record_text (record, second), NULL);
  json_t *earlier = json_object_get (digest->kept, key);
  if (!earlier)
    {
      json_object_set (digest->kept, key, record);
      json_array_append (digest->records, record);
    }
  return earlier;
}

static void
take_step (struct digest *digest, json_t *step)
{
  json_t *kept = keep_once (digest, step, "instance", "site");
  if (!kept || !json_is_true (json_object_get (step, "changed")))
    return;
  if (!json_is_true (json_object_get (kept, "changed")))
    {
      json_object_update (kept, step);
      return;
    }
  json_object_update_missing (kept, step);
  g_auto (GStrv) symbols = g_strsplit (record_text (kept, "symbol"), ",", 0);
  const char *symbol = record_text (step, "symbol");
  if (*symbol && !g_strv_contains ((const char *const *) symbols, symbol))
    json_object_set_new (
      kept, "symbol",
      json_sprintf ("%s,%s", record_text (kept, "symbol"), symbol));
}

/* A step that never ended crashed, or hung.  */

static void
abandon_step (struct digest *digest)
{
  if (!digest->open_step)
    return;
  json_object_set_new (digest->open_step, "changed", json_true ());
  json_object_set_new (digest->open_step, "crashed", json_true ());
  take_step (digest, digest->open_step);
  g_clear_pointer (&digest->open_step, json_decref);
}

static void
follow_step (struct digest *digest, json_t *record)
{
  if (record_has (record, "when", "before"))
    {
      abandon_step (digest);
      digest->open_step = json_incref (record);
      return;
    }
  json_object_update_missing (record, digest->open_step);
  g_clear_pointer (&digest->open_step, json_decref);
  take_step (digest, record);
}

static void
take_rewrite (struct digest *digest, json_t *record)
{
  json_object_set (
    digest->open_step,
    record_verdict (record) == PG_PROVED ? "proved" : "unproved", record);
  json_object_set (record, "unit", digest->unit);
  if (digest->is_verbose || record_is_finding (record))
    {
      json_array_append (digest->records, record);
      return;
    }
  g_autofree char *kind
    = g_strconcat ("brief ", record_text (record, "unit"), NULL);
  json_t *brief = json_pack (
    "{ss ss ss ss ss}", "record", kind, "unit", record_text (record, "unit"),
    "site", record_text (record, "site"), "pass", record_text (record, "pass"),
    "verdict", record_text (record, "verdict"));
  keep_once (digest, brief, "site", "pass");
  json_decref (brief);
}

static void
take_unit (struct digest *digest, json_t *record)
{
  digest->n_units++;
  digest->n_errors += json_is_true (json_object_get (record, "errors"));
  keep_once (digest, record, "compiler", "target");
}

static void
take_compile (struct digest *digest, json_t *record)
{
  json_t *earlier = keep_once (digest, record, "unit", "");
  digest->unit = json_object_get (earlier ? earlier : record, "unit");
}

/* A build may copy its sources to a new folder each time.  */

static void
take_inputs (struct digest *digest, json_t *record)
{
  json_t *files = json_object_get (record, "files");
  FOR_EACH_KEY (path, files)
    {
      g_autofree char *key
	= g_strjoin (" ", basename (path), record_text (files, path), NULL);
      json_object_set_new (digest->inputs, key, json_string (path));
    }
  json_object_set_new (digest->inputs, record_text (record, "options"),
		       json_sprintf ("the compiler or the options for %s",
				     record_text (record, "file")));
}

static void
take_record (void *digest, json_t *record)
{
  if (record_has (record, "record", "compile"))
    take_compile (digest, record);
  else if (record_has (record, "record", "inputs"))
    take_inputs (digest, record);
  else if (record_has (record, "record", "unit"))
    take_unit (digest, record);
  else if (record_has (record, "record", "pass"))
    keep_once (digest, record, "instance", "flag");
  else if (record_has (record, "record", "step"))
    follow_step (digest, record);
  else if (record_verdict (record) != PG_VERDICTS)
    take_rewrite (digest, record);
}

json_t *
digest_logs (const char *folder, bool is_verbose)
{
  struct digest digest
    = { is_verbose, json_array (), json_object (), .kept = json_object () };
  struct log_reader reader = { .take = take_record, .data = &digest };
  records_read_folder (&reader, folder);
  abandon_step (&digest);
  json_decref (digest.kept);
  return json_pack ("{si si si so so}", "compiles", (int) reader.logs,
		    "crashes", (int) (reader.logs - digest.n_units), "errors",
		    (int) digest.n_errors, "inputs", digest.inputs, "records",
		    digest.records);
}
