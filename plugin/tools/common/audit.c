/* SPDX-License-Identifier: GPL-3.0-or-later */
/* "No findings" says little of code that no proof has seen.  So this also
   lists each way in which the records show that some got by.  */

#include "tools/common/audit.h"

#include <string.h>

#include "tools/common/findings.h"
#include "tools/common/output.h"
#include "tools/common/records.h"

struct audit
{
  /* As for findings_add.  The skips and the kept rewrites are those that are
     no finding.  */
  json_t *findings, *skips, *kept;
  unsigned n_units, n_partitions;
  /* An array of the units that may turn out unchecked.  */
  json_t *doubtful_units;
  /* By bytecode id, the set of files from which guarded links read that.  */
  json_t *linked;
  /* A partition was logged by a release that did not say what it linked.  */
  bool has_untold_link;
  /* By compiler, its number of compiles; by the value of an off=, whether that
     has matched.  */
  json_t *other_compilers, *off;
};

struct audit *
audit_new (void)
{
  struct audit *audit = g_new (struct audit, 1);
  *audit = (struct audit){
    json_object (),	      json_object (),
    json_object (),	      .doubtful_units = json_array (),
    .linked = json_object (), .other_compilers = json_object (),
    .off = json_object ()
  };
  return audit;
}

static void
count (json_t *counts, const char *key)
{
  json_object_set_new (counts, key,
		       json_integer (record_number (counts, key) + 1));
}

static const char *
level_of (const json_t *unit)
{
  const char *level = "-O0";
  FOR_EACH_ELEMENT (option, json_object_get (unit, "options"))
    if (json_is_string (option)
	&& g_str_has_prefix (json_string_value (option), "-O"))
      level = json_string_value (option);
  return level;
}

/* Most passes run on optimised bytecode only when it is linked.  */

static bool
ran_no_pass (const json_t *unit)
{
  bool may_run_later = record_has (unit, "lto", "bytecode")
		       && strcmp (level_of (unit), "-O0") != 0
		       && strcmp (level_of (unit), "-Og") != 0;
  return record_number (unit, "functions") && !may_run_later
	 && !json_array_size (json_object_get (unit, "ran"));
}

static void
add_unit (struct audit *audit, json_t *unit)
{
  bool is_partition = record_has (unit, "lto", "partition");
  audit->n_units++;
  audit->n_partitions += is_partition;
  audit->has_untold_link |= is_partition && !json_object_get (unit, "ran");
  if (ran_no_pass (unit) || record_has (unit, "lto", "bytecode"))
    json_array_append (audit->doubtful_units, unit);
  const json_t *off = json_object_get (unit, "off");
  FOR_EACH_ELEMENT (line, json_object_get (off, "matched"))
    json_object_set (audit->off, json_string_value (line), json_true ());
  FOR_EACH_ELEMENT (line, json_object_get (off, "unmatched"))
    if (!json_object_get (audit->off, json_string_value (line)))
      json_object_set (audit->off, json_string_value (line), json_false ());
}

static void
add_link (struct audit *audit, const json_t *link)
{
  /* The members of an archive all go by its name, so they are numbered.  */
  json_t *n_members = json_object ();
  FOR_EACH_ELEMENT (input, json_object_get (link, "inputs"))
    {
      const char *id = record_text (input, "bytecode");
      g_autofree char *path = record_path (link, record_text (input, "file"));
      g_autofree char *file = g_strconcat (id, " ", path, NULL);
      count (n_members, file);
      g_autofree char *member
	= g_strdup_printf ("%lld %s", record_number (n_members, file), path);
      if (!json_object_get (audit->linked, id))
	json_object_set_new (audit->linked, id, json_object ());
      count (json_object_get (audit->linked, id), member);
    }
  json_decref (n_members);
}

void
audit_add (void *data, json_t *record)
{
  struct audit *audit = data;
  bool is_skip = record_has (record, "record", "skip");
  if (record_has (record, "record", "unit"))
    add_unit (audit, record);
  else if (record_has (record, "record", "link"))
    add_link (audit, record);
  else if (record_has (record, "record", "unguarded"))
    count (audit->other_compilers, record_text (record, "compiler"));
  else if (!is_skip && !record_has (record, "record", "rewrite"))
    return;
  else if (record_is_finding (record))
    findings_add (audit->findings, record);
  else if (record_verdict (record) != PG_PROVED
	   && record_has (record, "action", "kept"))
    findings_add (audit->kept, record);
  else if (is_skip)
    findings_add (audit->skips, record);
}

/* Whether a guarded link has read the bytecode of UNIT.  Under -frandom-seed,
   units can share an id, and each then needs a file of its own.  OUTPUTS has
   those that were asked about so far, by id.  */

static bool
is_linked (const struct audit *audit, const json_t *unit, json_t *outputs)
{
  const char *id = record_text (unit, "bytecode");
  if (!*id)
    return audit->has_untold_link;
  if (!json_object_get (outputs, id))
    json_object_set_new (outputs, id, json_object ());
  g_autofree char *path = record_path (unit, record_text (unit, "output"));
  count (json_object_get (outputs, id), path);
  return json_object_size (json_object_get (outputs, id))
	 <= json_object_size (json_object_get (audit->linked, id));
}

/* Add to GAPS, by its words, that UNIT is one of that KIND.  */

static void
add_unit_gap (json_t *gaps, json_t *unit, const char *kind, const char *words)
{
  g_autofree char *key
    = g_strjoin (" ", kind, record_text (unit, "file"),
		 record_text (unit, "directory"), words, NULL);
  if (!json_object_get (gaps, key))
    json_object_set_new (
      gaps, key,
      json_pack ("{ss ss ss sO* sO*}", "kind", kind, "message", words, "file",
		 record_text (unit, "file"), "directory",
		 json_object_get (unit, "directory"), "output",
		 json_object_get (unit, "output")));
  count (json_object_get (gaps, key), "times");
}

static int
compare_keys (const void *left, const void *right)
{
  return strcmp (*(char *const *) left, *(char *const *) right);
}

/* Append the members of GAPS to LIST by their keys, since the order of a
   parallel build's log is chance; and empty it.  */

static void
move_gaps (json_t *gaps, json_t *list)
{
  g_autoptr (GPtrArray) keys = g_ptr_array_new ();
  FOR_EACH_KEY (key, gaps)
    g_ptr_array_add (keys, (char *) key);
  g_ptr_array_sort (keys, compare_keys);
  for (unsigned i = 0; i < keys->len; i++)
    json_array_append (list, json_object_get (gaps, keys->pdata[i]));
  json_object_clear (gaps);
}

/* Add the unchecked units to GAPS, and return their number.  */

static unsigned
find_unchecked_units (const struct audit *audit, json_t *gaps)
{
  json_t *outputs = json_object ();
  unsigned n_unchecked = 0;
  FOR_EACH_ELEMENT (unit, audit->doubtful_units)
    if (ran_no_pass (unit))
      {
	g_autofree char *words
	  = g_strconcat ("no guarded pass ran, at ", level_of (unit), NULL);
	add_unit_gap (gaps, unit, "no-pass-ran", words);
	n_unchecked++;
      }
    else if (!is_linked (audit, unit, outputs))
      {
	add_unit_gap (gaps, unit, "unlinked-bytecode",
		      "no guarded link has read its LTO bytecode");
	n_unchecked++;
      }
  json_decref (outputs);
  return n_unchecked;
}

static void
find_other_gaps (const struct audit *audit, json_t *gaps, json_t *list)
{
  FOR_EACH_KEY (name, audit->other_compilers)
    {
      unsigned times = (unsigned) record_number (audit->other_compilers, name);
      json_object_set_new (
	gaps, name,
	json_pack (
	  "{ss so ss}", "kind", "other-compiler", "message",
	  json_sprintf ("left alone %u compile%s by %s, which is not GCC",
			times, plural (times), name),
	  "compiler", name));
    }
  move_gaps (gaps, list);
  FOR_EACH_KEY (line, audit->off)
    if (json_is_false (json_object_get (audit->off, line)))
      json_object_set_new (
	gaps, line,
	json_pack ("{ss so ss}", "kind", "unmatched-off", "message",
		   json_sprintf ("off=%s matched no site", line), "off",
		   line));
  move_gaps (gaps, list);
}

json_t *
audit_finish (struct audit *audit)
{
  json_t *unchecked = findings_list (audit->kept), *gaps = json_object ();
  FOR_EACH_ELEMENT (rewrite, unchecked)
    json_object_set_new (rewrite, "kind", json_string ("unproved"));
  unsigned n_unchecked = find_unchecked_units (audit, gaps);
  move_gaps (gaps, unchecked);
  find_other_gaps (audit, gaps, unchecked);
  json_t *report = json_pack (
    "{si si si so so so}", "units", (int) audit->n_units, "covered",
    (int) (audit->n_units - n_unchecked), "partitions",
    (int) audit->n_partitions, "findings", findings_list (audit->findings),
    "undone", findings_list (audit->skips), "unchecked", unchecked);
  json_decref (json_pack ("[oooooooo]", gaps, audit->findings, audit->skips,
			  audit->kept, audit->doubtful_units, audit->linked,
			  audit->other_compilers, audit->off));
  g_free (audit);
  return report;
}

char *
audit_spell_units (const json_t *report)
{
  unsigned units = (unsigned) record_number (report, "units"),
	   covered = (unsigned) record_number (report, "covered"),
	   partitions = (unsigned) record_number (report, "partitions");
  GString *words = g_string_new (NULL);
  if (covered < units)
    g_string_append_printf (words, "%u of ", covered);
  g_string_append_printf (words, "%u unit%s", units, plural (units));
  if (partitions)
    g_string_append_printf (words, " (%u LTO partition%s)", partitions,
			    plural (partitions));
  return g_string_free (words, FALSE);
}

static void
print_gap (const json_t *gap, FILE *out)
{
  if (record_has (gap, "kind", "unproved"))
    {
      finding_print (gap, out);
      return;
    }
  const char *file = record_text (gap, "file");
  print_line (out, "%s%s%s", file, *file ? ": " : "",
	      record_text (gap, "message"));
  if (record_number (gap, "times") > 1)
    print_line (out, "  met %lld times", record_number (gap, "times"));
}

void
audit_print_unchecked (const json_t *report, size_t limit, FILE *out)
{
  const json_t *gaps = json_object_get (report, "unchecked");
  for (size_t i = 0, n_alike = 0; i < json_array_size (gaps); i++)
    {
      const json_t *gap = json_array_get (gaps, i);
      if (++n_alike <= limit)
	print_gap (gap, out);
      if (record_has (json_array_get (gaps, i + 1), "kind",
		      record_text (gap, "kind")))
	continue;
      if (n_alike > limit)
	print_line (out, "and %zu more like that", n_alike - limit);
      n_alike = 0;
    }
}
