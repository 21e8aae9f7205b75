/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A rule's id is made of the words of a reason.  Those are part of the log's
   format, so it is as stable, and a later release's reasons get one too.  */

#include "tools/summary/sarif.h"

#include <string.h>

#include <glib.h>

#include "tools/common/records.h"

#define SCHEMA                                                                \
  "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/"       \
  "sarif-schema-2.1.0.json"
#define ROOT_ID "SRCROOT"

struct run
{
  /* The current folder, with a slash at its end.  */
  const char *root;
  /* RULES is by id.  */
  json_t *rules, *results;
};

/* "it adds a signed overflow" gives "adds-a-signed-overflow".  */

static char *
rule_for_reason (const char *reason)
{
  reason += g_str_has_prefix (reason, "it ") ? strlen ("it ") : 0;
  char *id = *reason ? g_ascii_strdown (reason, (gssize) strcspn (reason, ","))
		     : g_strdup ("no reason");
  return g_strcanon (id, G_CSET_a_2_z G_CSET_DIGITS, '-');
}

static const char *
describe_kind (const char *kind)
{
  static const char *const descriptions[][2] = {
    { "no-pass-ran", "No guarded pass ran on a unit." },
    { "unlinked-bytecode", "No guarded link has read a unit's LTO bytecode." },
    { "other-compiler", "A compiler other than GCC was left alone." },
  };
  for (unsigned i = 0; i < G_N_ELEMENTS (descriptions); i++)
    if (g_str_equal (descriptions[i][0], kind))
      return descriptions[i][1];
  return "An off= matched no site.";
}

static json_t *
make_uri (const char *path)
{
  g_autofree char *escaped = g_uri_escape_string (path, "/", FALSE);
  return json_sprintf ("%s%s", *path == '/' ? "file://" : "", escaped);
}

/* The place of ITEM, which a CI system wants relative to its checkout.  */

static json_t *
make_location (const struct run *run, const json_t *item)
{
  g_autofree char *whole = record_path (item, record_text (item, "file"));
  const char *path
    = whole + (g_str_has_prefix (whole, run->root) ? strlen (run->root) : 0);
  json_int_t line = record_number (item, "line"),
	     column = record_number (item, "column");
  json_t *region = line > 0
		     ? json_pack ("{sI so*}", "startLine", line, "startColumn",
				  column > 0 ? json_integer (column) : NULL)
		     : NULL;
  return json_pack ("[{s{s{so ss*} so*}}]", "physicalLocation",
		    "artifactLocation", "uri", make_uri (path), "uriBaseId",
		    *path == '/' ? NULL : ROOT_ID, "region", region);
}

/* SARIF would take braces in TEXT for a placeholder, and brackets for a link.
 */

static json_t *
make_message (const char *text)
{
  g_autoptr (GString) escaped = g_string_new (text);
  g_string_replace (escaped, "{", "{{", 0);
  g_string_replace (escaped, "}", "}}", 0);
  g_string_replace (escaped, "](", "] (", 0);
  return json_pack ("{ss}", "text", escaped->str);
}

static json_t *
add_result (struct run *run, const json_t *item, const char *rule,
	    const char *description, const char *level, const char *text)
{
  json_object_set_new (run->rules, rule,
		       json_pack ("{ss so}", "id", rule, "shortDescription",
				  make_message (description)));
  json_t *result = json_pack (
    "{ss ss so so* sI}", "ruleId", rule, "level", level, "message",
    make_message (text), "locations",
    *record_text (item, "file") ? make_location (run, item) : NULL,
    "occurrenceCount", (json_int_t) MAX (record_number (item, "times"), 1));
  json_array_append_new (run->results, result);
  return result;
}

static void
add_rewrite (struct run *run, const json_t *record, const char *level)
{
  const char *reason = record_text (record, "reason"),
	     *witness = record_text (record, "witness");
  g_autofree char *rule = rule_for_reason (reason);
  g_autofree char *description
    = g_strdup_printf ("A rewrite was not proved: %s.", reason);
  g_autofree char *text = g_strdup_printf (
    "The %s %s %s %s was %s: %s%s%s.", record_text (record, "verdict"),
    record_text (record, "pass"),
    record_has (record, "record", "skip") ? "run on all of" : "rewrite in",
    record_text (record, "function"), record_text (record, "action"), reason,
    *witness ? "; " : "", witness);
  json_object_set_new (
    add_result (run, record, rule, description, level, text),
    "partialFingerprints",
    json_pack ("{ss}", "phiguardSite/v1", record_text (record, "site")));
}

json_t *
sarif_from_report (const json_t *report, bool is_sound)
{
  g_autofree char *here = g_get_current_dir ();
  g_autofree char *root = g_build_filename (here, "/", NULL);
  struct run run = { root, json_object (), json_array () };
  FOR_EACH_ELEMENT (finding, json_object_get (report, "findings"))
    add_rewrite (&run, finding,
		 record_has (finding, "action", "kept") ? "error" : "warning");
  FOR_EACH_ELEMENT (skip, json_object_get (report, "undone"))
    add_rewrite (&run, skip, "note");
  FOR_EACH_ELEMENT (gap, json_object_get (report, "unchecked"))
    {
      const char *kind = record_text (gap, "kind");
      if (g_str_equal (kind, "unproved"))
	add_rewrite (&run, gap, "warning");
      else
	add_result (&run, gap, kind, describe_kind (kind), "note",
		    record_text (gap, "message"));
    }

  json_t *rules = json_array ();
  FOR_EACH_KEY (id, run.rules)
    json_array_append (rules, json_object_get (run.rules, id));
  json_decref (run.rules);
  return json_pack ("{ss ss s[{s{s{ss ss so}} s[{sb}] s{s{so}} so}]}",
		    "$schema", SCHEMA, "version", "2.1.0", "runs", "tool",
		    "driver", "name", "phiguard", "version", PHIGUARD_VERSION,
		    "rules", rules, "invocations", "executionSuccessful",
		    is_sound, "originalUriBaseIds", ROOT_ID, "uri",
		    make_uri (root), "results", run.results);
}
