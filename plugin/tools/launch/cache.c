/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A stored compile serves for another if each file that it read or looked for
   is as it was, and if the new pattern says the same of each site that it
   asked about.  */

#include "tools/launch/cache.h"

#include <string.h>
#include <sys/stat.h>
#include <time.h>

#include "core/policy/pattern.h"
#include "tools/common/paths.h"
#include "tools/common/records.h"
#include "tools/trace/trace.h"

/* The sites, with their answers; the files read, with their stamps and
   checksums; those written, with their contents; and the streams.  */
#define ENTRY_TYPE "(a(ty)a(ayayay)a(ayay)ayay)"

/* These stand for the files that have other names in each build.  */
#define OUTPUT_ALIAS "\noutput"
#define LOG_ALIAS "\nlog"

enum
{
  /* A file could change again this soon and keep its stamp.  */
  RACY_SECONDS = 3,
  /* The cache leaves so many bytes free for the build.  */
  RESERVE = 256 << 20
};

enum answer
{
  NOT_SELECTED,
  /* It keeps off the sites that stand or fall with it, too.  */
  SUBTRACTED,
  ENABLED,
  ENABLED_AND_LISTED
};

static struct pg_pattern *
parse_pattern (const struct order *order)
{
  const char *error;
  return pg_pattern_parse (order->pattern ? order->pattern : "qy", &error);
}

static enum answer
answer_for (const struct pg_pattern *pattern, uint64_t site)
{
  struct pg_selection selection = { false, false };
  pg_pattern_select (pattern, site, &selection);
  if (!pg_pattern_enables (pattern, selection))
    return selection.is_subtracted ? SUBTRACTED : NOT_SELECTED;
  return pg_pattern_is_verbose (pattern) ? ENABLED_AND_LISTED : ENABLED;
}

static bool
has_same_answers (const struct order *order, GVariantIter *sites)
{
  struct pg_pattern *pattern = parse_pattern (order);
  bool are_same = true;
  guint64 site;
  guchar answer;
  while (are_same && g_variant_iter_next (sites, "(ty)", &site, &answer))
    are_same = answer_for (pattern, site) == answer;
  pg_pattern_free (pattern);
  return are_same;
}

static bool
has_same_inputs (GVariantIter *inputs)
{
  const char *path, *old_stamp, *old_checksum;
  while (g_variant_iter_next (inputs, "(^&ay^&ay^&ay)", &path, &old_stamp,
			      &old_checksum))
    {
      g_autofree char *stamp = stamp_of (path);
      g_autofree char *checksum
	= g_str_equal (stamp, old_stamp) ? NULL : checksum_of (path);
      if (checksum && !g_str_equal (checksum, old_checksum))
	return false;
    }
  return true;
}

static const char *
resolve (const struct order *order, const char *name)
{
  return g_str_equal (name, OUTPUT_ALIAS) ? order->output
	 : g_str_equal (name, LOG_ALIAS)  ? order->log
					  : name;
}

/* In place, as the compiler does.  The log is last, so it stays empty if this
   fails.  */

static bool
write_outputs (const struct order *order, GVariantIter *outputs)
{
  const char *name;
  GVariant *contents;
  while (g_variant_iter_next (outputs, "(^&ay@ay)", &name, &contents))
    {
      size_t size = g_variant_get_size (contents);
      FILE *file = fopen (resolve (order, name), "we");
      bool is_written
	= file
	  && fwrite (g_variant_get_data (contents), 1, size, file) == size;
      g_variant_unref (contents);
      if (!file || fclose (file) != 0 || !is_written)
	return false;
    }
  return true;
}

static GVariant *
read_file (const char *path, const char *type)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, NULL);
  g_autoptr (GBytes) bytes = file ? g_mapped_file_get_bytes (file) : NULL;
  return bytes ? g_variant_new_from_bytes (G_VARIANT_TYPE (type), bytes, TRUE)
	       : NULL;
}

static bool
repeat_entry (const struct order *order, GVariant *entry,
	      struct product *product)
{
  g_autoptr (GVariantIter) sites = NULL, inputs = NULL, outputs = NULL;
  g_autoptr (GVariant) said = NULL, warned = NULL;
  g_variant_get (entry, "(a(ty)a(ayayay)a(ayay)@ay@ay)", &sites, &inputs,
		 &outputs, &said, &warned);
  if (!has_same_answers (order, sites) || !has_same_inputs (inputs)
      || !write_outputs (order, outputs))
    return false;
  *product
    = (struct product){ .streams = { g_variant_get_data_as_bytes (said),
				     g_variant_get_data_as_bytes (warned) } };
  return true;
}

bool
cache_repeat (const struct order *order, struct product *product)
{
  g_autoptr (GDir) entries = g_dir_open (order->folder, 0, NULL);
  const char *name;
  while (entries && (name = g_dir_read_name (entries)))
    {
      g_autofree char *path = g_build_filename (order->folder, name, NULL);
      /* One that is still being written has a suffix.  */
      g_autoptr (GVariant) entry
	= strchr (name, '.') ? NULL : read_file (path, ENTRY_TYPE);
      if (entry && repeat_entry (order, entry, product))
	return true;
    }
  return false;
}

static void
take_sites (void *sites, json_t *record)
{
  json_array_extend (sites, json_object_get (record, "sites"));
}

static GVariant *
list_answers (const struct order *order)
{
  GVariantBuilder answers = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(ty)"));
  json_t *sites = json_array ();
  FILE *log = order->pattern ? fopen (order->log, "re") : NULL;
  if (log)
    {
      records_read (&(struct log_reader){ take_sites, .data = sites }, log,
		    NULL);
      fclose (log);
    }
  struct pg_pattern *pattern = parse_pattern (order);
  FOR_EACH_ELEMENT (text, sites)
    {
      guint64 site = g_ascii_strtoull (json_string_value (text), NULL, 16);
      g_variant_builder_add (&answers, "(ty)", site,
			     (guchar) answer_for (pattern, site));
    }
  pg_pattern_free (pattern);
  json_decref (sites);
  return g_variant_builder_end (&answers);
}

struct files
{
  GVariantBuilder inputs, outputs;
  json_t *checksums;
  bool is_repeatable;
};

static void
add_input (struct files *files, const char *path)
{
  struct stat status = { .st_mode = 0 };
  stat (path, &status);
  bool is_settled = status.st_ctime + RACY_SECONDS < time (NULL);
  g_autofree char *stamp = is_settled ? stamp_of (path) : g_strdup ("racy");
  g_autofree char *checksum = checksum_of (path);
  files->is_repeatable &= !S_ISFIFO (status.st_mode);
  g_variant_builder_add (&files->inputs, "(^ay^ay^ay)", path, stamp, checksum);
  json_t *name = record_string (path);
  if (*checksum)
    json_object_set_new (files->checksums, json_string_value (name),
			 json_string (checksum));
  json_decref (name);
}

static void
add_output (struct files *files, const char *name, const char *path)
{
  GVariant *contents = g_file_test (path, G_FILE_TEST_IS_REGULAR)
			 ? read_file (path, "ay")
			 : NULL;
  if (contents)
    g_variant_builder_add (&files->outputs, "(^ay@ay)", name, contents);
  else
    files->is_repeatable &= g_str_equal (path, "/dev/null");
}

/* Only the first use of a file counts, unless it is read and then changed.  */

static void
list_files (const struct order *order, GBytes *trace, struct files *files)
{
  g_autoptr (GHashTable) first_uses
    = g_hash_table_new (g_str_hash, g_str_equal);
  gsize size;
  const char *start = g_bytes_get_data (trace, &size);
  for (const char *use = start; size && use < start + size;
       use += strlen (use) + 1)
    {
      const char *path = use + 1,
		 *first = g_hash_table_lookup (first_uses, path);
      if (first)
	files->is_repeatable &= *first != FILE_READ || *use == FILE_READ;
      else if (*use == FILE_READ)
	add_input (files, path);
      else if (*use == FILE_WRITTEN)
	add_output (files,
		    g_str_equal (path, order->output) ? OUTPUT_ALIAS : path,
		    path);
      else
	files->is_repeatable &= g_str_equal (path, order->log);
      g_hash_table_insert (first_uses, (char *) path,
			   (char *) (first ? first : use));
    }
  /* That is not so of standard input, or if the trace has failed.  */
  files->is_repeatable &= g_hash_table_contains (first_uses, order->source);
  add_output (files, LOG_ALIAS, order->log);
}

json_t *
cache_store (const struct order *order, const struct product *product,
	     bool has_succeeded)
{
  struct files files = { G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(ayayay)")),
			 G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(ayay)")),
			 json_object (), has_succeeded };
  list_files (order, product->trace, &files);
  const GVariantType *bytes = G_VARIANT_TYPE_BYTESTRING;
  g_autoptr (GVariant) entry = g_variant_ref_sink (g_variant_new (
    "(@a(ty)a(ayayay)a(ayay)@ay@ay)", list_answers (order), &files.inputs,
    &files.outputs,
    g_variant_new_from_bytes (bytes, product->streams[0], TRUE),
    g_variant_new_from_bytes (bytes, product->streams[1], TRUE)));
  size_t size = g_variant_get_size (entry);
  g_autofree char *name = g_uuid_string_random ();
  g_autofree char *path = g_build_filename (order->folder, name, NULL);
  /* If this fails, the compile is just run again.  */
  if (files.is_repeatable && free_space (order->log) > size + RESERVE
      && g_mkdir_with_parents (order->folder, S_IRWXU) == 0)
    g_file_set_contents_full (path, g_variant_get_data (entry), (gssize) size,
			      G_FILE_SET_CONTENTS_CONSISTENT
				| G_FILE_SET_CONTENTS_ONLY_EXISTING,
			      S_IRUSR, NULL);
  return files.checksums;
}
