/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A journal is a folder with a file for each build.  The search is
   deterministic, so it resumes by being given the old answers.  */

#include "tools/bisect/journal.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include <glib.h>

#include "tools/common/message.h"
#include "tools/common/output.h"
#include "tools/common/paths.h"
#include "tools/common/records.h"

struct journal
{
  char *folder;
  char **command;
  unsigned n_entries;
  bool has_warned;
};

static char *
folder_for (char **argv)
{
  static const char *const variables[]
    = { "PATH", "CC", "CXX", "CPPFLAGS", "CFLAGS", "CXXFLAGS", "LDFLAGS" };
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  g_autofree char *here = g_get_current_dir ();
  checksum_add_word (checksum, PHIGUARD_VERSION);
  checksum_add_word (checksum, here);
  for (unsigned i = 0; i < G_N_ELEMENTS (variables); i++)
    checksum_add_word (checksum,
		       g_getenv (variables[i]) ? g_getenv (variables[i]) : "");
  for (char **word = argv + 1; *word; word++)
    if (!g_str_equal (*word, "--restart") && !g_str_equal (*word, "--verbose"))
      checksum_add_word (checksum, *word);
  return g_build_filename (g_get_user_cache_dir (), "phiguard", "searches",
			   g_checksum_get_string (checksum), NULL);
}

static char *
path_of (const struct journal *journal, unsigned number)
{
  return g_strdup_printf ("%s/%u.json", journal->folder, number);
}

/* Add to INPUTS the files that COMMAND names.  Programs do not count, since it
   may name the one that it builds.  */

static void
add_scripts (json_t *inputs, char **command)
{
  for (; *command; command++)
    {
      g_autofree char *text = NULL;
      gsize size;
      if (!g_file_test (*command, G_FILE_TEST_IS_REGULAR)
	  || !g_file_get_contents (*command, &text, &size, NULL)
	  || strlen (text) < size)
	continue;
      g_autofree char *checksum = checksum_of (*command);
      json_object_set_new (inputs, checksum, record_string (*command));
    }
}

/* The name of an input that the digest ONE has and OTHER lacks, or null.  */

static const char *
find_own_input (const json_t *one, const json_t *other)
{
  json_t *inputs = json_object_get (one, "inputs");
  FOR_EACH_KEY (key, inputs)
    if (!json_object_get (json_object_get (other, "inputs"), key))
      return record_text (inputs, key);
  return NULL;
}

/* Keep the journal only if its first build, at PATH, is like the new FIRST. */

static void
check_for_changes (const struct journal *journal, const char *path,
		   const json_t *first)
{
  json_t *old = json_load_file (path, 0, NULL);
  const char *changed = find_own_input (first, old);
  changed = changed ? changed : find_own_input (old, first);
  if (!changed
      && record_number (old, "outcome") != record_number (first, "outcome"))
    changed = "the command's result";
  if (old && changed)
    print_line (stderr, "%s: %s has changed, so the search starts afresh",
		g_get_prgname (), changed);
  else if (old)
    message ("resuming an interrupted search; --restart would start afresh");
  if (!old || changed)
    remove_tree (journal->folder);
  json_decref (old);
}

struct journal *
journal_open (char **argv, char **command, bool restarts)
{
  struct journal *journal = g_new0 (struct journal, 1);
  journal->folder = folder_for (argv);
  journal->command = command;
  if (restarts)
    remove_tree (journal->folder);
  return journal;
}

json_t *
journal_recall (struct journal *journal, json_t *question)
{
  g_autofree char *path = path_of (journal, journal->n_entries + 1);
  json_t *entry = journal->n_entries ? json_load_file (path, 0, NULL) : NULL;
  FOR_EACH_KEY (key, question)
    if (!json_equal (json_object_get (entry, key),
		     json_object_get (question, key)))
      g_clear_pointer (&entry, json_decref);
  journal->n_entries += entry != NULL;
  return entry;
}

void
journal_add (struct journal *journal, json_t *entry)
{
  g_autofree char *path = path_of (journal, ++journal->n_entries);
  if (journal->n_entries == 1)
    {
      add_scripts (json_object_get (entry, "inputs"), journal->command);
      check_for_changes (journal, path, entry);
    }
  else
    json_object_del (entry, "inputs");
  g_autofree char *text = json_dumps (entry, JSON_COMPACT);
  if ((g_mkdir_with_parents (journal->folder, 0700) == 0
       && g_file_set_contents (path, text, -1, NULL))
      || journal->has_warned)
    return;
  message ("warning: cannot write %s: %s; if this search is interrupted, it "
	   "cannot resume",
	   path, g_strerror (errno));
  journal->has_warned = true;
}

bool
journal_close (struct journal *journal, bool is_unfinished)
{
  bool can_resume
    = is_unfinished && journal->n_entries && !journal->has_warned;
  if (!is_unfinished)
    remove_tree (journal->folder);
  g_free (journal->folder);
  g_free (journal);
  return can_resume;
}
