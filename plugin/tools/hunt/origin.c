/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads a test: its dg-options, and its own text with the macros expanded.  */

#include "tools/hunt/origin.h"

#include <string.h>

#include "tools/common/message.h"

enum
{
  SECONDS = 60,
  MAX_TEST_BYTES = 1 << 20
};

/* Options that bear on the code, or on what the text means.  */
static const char wanted_option[]
  = "^-(?!f(dump-|opt-info|plugin|lto|syntax-only|compare-debug|diagnostics-"
    "|profile-|sanitize|dbg-cnt))([OfmDUI]|std=|-param|ansi$|g$)";

static bool
is_cxx_file (const char *path)
{
  return g_regex_match_simple ("\\.(C|cc|cpp|cxx|ii)$", path, G_REGEX_RAW, 0);
}

static void
add_options (GPtrArray *options, const char *list)
{
  g_auto (GStrv) words = g_strsplit_set (list, " \t", 0);
  for (char **word = words; *word; word++)
    if (g_str_equal (*word, "--param") && word[1])
      g_ptr_array_add (options, g_strconcat ("--param=", *++word, NULL));
    /* The -O0 of the reference must not take back what this allows.  */
    else if (g_str_equal (*word, "-Ofast"))
      add_options (options, "-O3 -ffast-math -fallow-store-data-races");
    else if (g_regex_match_simple (wanted_option, *word, G_REGEX_RAW, 0))
      g_ptr_array_add (options, g_strdup (*word));
}

/* The options that TEXT asks for.  Of those that are only for some targets,
   take the ones that name the processor of MACHINE.  */

static GPtrArray *
find_options (const char *text, const char *machine)
{
  GPtrArray *options = g_ptr_array_new ();
  g_autofree char *processor = g_strndup (machine, strcspn (machine, "-"));
  g_autoptr (GRegex) regex = g_regex_new (
    "\\{\\s*dg-(?:additional-)?options\\s+(?:\\{\\s*)?\"([^\"]*)\"(.*)",
    G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *list = g_match_info_fetch (match, 1),
		      *selector = g_match_info_fetch (match, 2);
      if (!strstr (selector, "target")
	  || (strstr (selector, processor) && !strchr (selector, '!')))
	add_options (options, list);
    }
  return options;
}

/* Split what "-E -dI -dD" printed into the test's OWN lines, and the HEAD that
   brings in the system's headers.  */

static void
split_output (char *output, GString *head, GString *own)
{
  g_autoptr (GRegex) marker
    = g_regex_new ("^# \\d+ \"(.*)\"( [12])?( 3)?", G_REGEX_RAW, 0, NULL);
  const char *include = NULL;
  /* How many files are open within, and with, a system header.  */
  unsigned depth = 0;
  bool is_built_in = true;
  for (char *line; (line = strsep (&output, "\n"));)
    {
      g_autoptr (GMatchInfo) match = NULL;
      if (*line == '#' && g_regex_match (marker, line, 0, &match))
	{
	  g_autofree char *file = g_match_info_fetch (match, 1),
			  *step = g_match_info_fetch (match, 2);
	  bool is_system = g_match_info_get_match_count (match) > 3;
	  bool enters = !g_strcmp0 (step, " 1");
	  if (enters && is_system && !depth && include)
	    g_string_append_printf (head, "%s\n", include);
	  if (enters)
	    include = NULL;
	  depth += enters && (is_system || depth);
	  depth -= depth && !g_strcmp0 (step, " 2");
	  is_built_in = *file == '<';
	}
      else if (depth || is_built_in)
	continue;
      else if (g_str_has_prefix (line, "#include"))
	include = line;
      else if (g_regex_match_simple ("^#(define _\\w+_SOURCE|pragma GCC targ)",
				     line, G_REGEX_RAW, 0))
	g_string_append_printf (head, "%s\n", line);
      else if (*line != '#' && line[strspn (line, " \t")])
	g_string_append_printf (own, "%s\n", line);
    }
}

/* Return why the test PATH is of no use, or null.  */

static char *
read_test (GPtrArray *origins, const char *path,
	   const struct compiler *compiler, const char *scratch)
{
  g_autofree char *text = NULL, *expanded = NULL;
  g_autoptr (GError) error = NULL;
  size_t size;
  if (!g_file_get_contents (path, &text, &size, &error))
    return g_strdup (error->message);
  if (size > MAX_TEST_BYTES)
    return g_strdup ("it is larger than 1 MB");
  if (strstr (text, "__GIMPLE"))
    return g_strdup ("it is written in GIMPLE");

  GPtrArray *options = find_options (text, compiler->machine);
  g_ptr_array_add (options, NULL);
  g_autofree char *output = g_build_filename (scratch, "expanded", NULL),
		  *source = g_canonicalize_filename (path, NULL);
  const char *language = is_cxx_file (path) ? "-xc++" : "-xc";
  struct process_result result = compiler_run (
    compiler, NULL, SECONDS,
    LISTS ((const char *const *) options->pdata,
	   WORDS ("-E", "-dI", "-dD", language, source, "-o", output)));
  if (process_succeeded (result))
    {
      g_free (result.output);
      result = compiler_run (
	compiler, NULL, SECONDS,
	LISTS ((const char *const *) options->pdata,
	       WORDS ("-fsyntax-only", "-fmax-errors=1", language, source)));
    }
  g_autofree char *messages = result.output;
  if (!process_succeeded (result)
      || !g_file_get_contents (output, &expanded, NULL, NULL))
    return g_strconcat ("it does not compile:\n", g_strchomp (messages), NULL);

  GString *head = g_string_new (NULL), *own = g_string_new (NULL);
  split_output (expanded, head, own);
  const struct test test
    = { g_strdup (path), is_cxx_file (path), (char **) options->pdata,
	g_string_free (head, false), g_string_free (own, false) };
  return excerpts_take (origins, g_memdup2 (&test, sizeof test))
	   ? NULL
	   : g_strdup ("it has no function but main");
}

static int
compare_names (const void *first, const void *second)
{
  return strcmp (*(char *const *) first, *(char *const *) second);
}

/* A test in a folder that is of no use is passed over.  */

static void
read_folder (GPtrArray *origins, const char *path,
	     const struct compiler *compiler, const char *scratch)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  for (const char *name; folder && (name = g_dir_read_name (folder));)
    if (*name != '.')
      g_ptr_array_add (paths, g_build_filename (path, name, NULL));
  g_ptr_array_sort (paths, compare_names);
  for (unsigned i = 0; i < paths->len && !process_is_interrupted (); i++)
    {
      const char *entry = paths->pdata[i];
      g_autofree char *problem = NULL;
      if (!g_file_test (entry, G_FILE_TEST_IS_DIR))
	problem = is_cxx_file (entry) || g_str_has_suffix (entry, ".c")
		    ? read_test (origins, entry, compiler, scratch)
		    : NULL;
      else if (!g_file_test (entry, G_FILE_TEST_IS_SYMLINK))
	read_folder (origins, entry, compiler, scratch);
      if (problem && !process_is_interrupted ())
	message ("passing over '%s': %.*s", entry,
		 (int) strcspn (problem, ":"), problem);
    }
}

bool
origins_read (GPtrArray *origins, const char *path,
	      const struct compiler *compiler, const char *scratch)
{
  unsigned n_before = origins->len;
  g_autofree char *problem = NULL;
  if (!g_file_test (path, G_FILE_TEST_IS_DIR))
    problem = read_test (origins, path, compiler, scratch);
  else
    read_folder (origins, path, compiler, scratch);
  if (origins->len == n_before && !process_is_interrupted ())
    message ("error: cannot hunt from '%s': %s", path,
	     problem ? problem
		     : "it holds no test in C or C++ that is of use");
  return origins->len > n_before;
}
