/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Local labels are numbered through the whole file.  So one of code is hashed
   as its rank in its function, and one of a constant as what that holds.  */

#include "tools/hunt/assembly.h"

#include <stdbool.h>
#include <string.h>

#include "tools/hunt/genome.h"
#include "tools/hunt/names.h"

static bool
is_data (const char *line)
{
  static const char *const directives[]
    = { "\t.long",  "\t.quad",	 "\t.byte",  "\t.value", "\t.word",
	"\t.xword", "\t.string", "\t.ascii", "\t.zero" };
  for (unsigned i = 0; i < G_N_ELEMENTS (directives); i++)
    if (g_str_has_prefix (line, directives[i]))
      return true;
  return false;
}

/* By label, a hash of each constant in LINES.  */

static GHashTable *
find_constants (char *const *lines)
{
  GHashTable *constants
    = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (; *lines; lines++)
    if (g_str_has_prefix (*lines, ".LC") && g_ascii_isdigit ((*lines)[3]))
      {
	uint64_t hash = 0;
	for (char *const *data = lines + 1; *data && is_data (*data); data++)
	  hash = mix (hash, g_str_hash (*data));
	g_hash_table_insert (constants,
			     g_strndup (*lines, strcspn (*lines, ":")),
			     GSIZE_TO_POINTER (hash));
      }
  return constants;
}

static uint64_t
hash_line (uint64_t hash, const char *line, GHashTable *constants,
	   GHashTable *ranks)
{
  while (*line)
    {
      if (!g_str_has_prefix (line, ".L"))
	{
	  hash = hash * 131 + (unsigned char) *line++;
	  continue;
	}
      char *label = g_strndup (line, 1 + word_length (line + 1));
      line += strlen (label);
      void *value = g_hash_table_lookup (
	g_str_has_prefix (label, ".LC") ? constants : ranks, label);
      if (!value && !g_str_has_prefix (label, ".LC"))
	g_hash_table_insert (
	  ranks, label,
	  value = GSIZE_TO_POINTER (g_hash_table_size (ranks) + 1));
      else
	g_free (label);
      hash = mix (hash, GPOINTER_TO_SIZE (value));
    }
  return mix (hash, 0);
}

/* Whether LINE is an instruction, a table, or a label that code may go to.  */

static bool
is_code (const char *line)
{
  return *line == '\t'
	   ? line[1] != '.' || is_data (line)
	   : g_str_has_prefix (line, ".L") && g_ascii_isdigit (line[2]);
}

void
assembly_read (const char *path,
	       void (*take) (void *data, const char *name, uint64_t hash),
	       void *data)
{
  g_autofree char *text = NULL;
  if (!g_file_get_contents (path, &text, NULL, NULL))
    return;
  g_autoptr (GPtrArray) lines = g_ptr_array_new ();
  for (char *rest = text, *line; (line = strsep (&rest, "\n"));)
    g_ptr_array_add (lines, line);
  g_ptr_array_add (lines, NULL);
  g_autoptr (GHashTable) constants
    = find_constants ((char **) lines->pdata),
    ranks = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const char *name = NULL;
  uint64_t hash = 0;
  for (char **line = (char **) lines->pdata; *line; line++)
    if (!name && g_str_has_prefix (*line, "\t.type")
	&& g_str_has_suffix (*line, "function"))
      name = *line + strlen ("\t.type");
    else if (name && g_str_has_prefix (*line, "\t.size"))
      {
	take (data, name, hash);
	name = NULL;
	hash = 0;
	g_hash_table_remove_all (ranks);
      }
    else if (name && is_code (*line))
      hash = hash_line (hash, *line, constants, ranks);
}
