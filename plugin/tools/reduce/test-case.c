/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A test case is one file.  If a link needs several units, the macro UNIT
   picks one of them.  */

#include "tools/reduce/test-case.h"

#include <stdio.h>
#include <string.h>

#include "tools/common/directives.h"
#include "tools/common/records.h"
#include "tools/reduce/execute.h"

/* What the compiler of JUDGE prints for WORDS, which the caller frees.  */

static char *
ask (struct judge *judge, const char *const *words)
{
  return judge_run (judge, NULL, WORDS (judge->command[0]), words, NO_WORDS)
    .output;
}

static char *
first_line (char *text)
{
  *strchrnul (text, '\n') = '\0';
  return text;
}

/* The effective targets for which CODE was preprocessed with FLAGS.  */

static char **
find_targets (struct judge *judge, const char *const *flags, const char *code,
	      bool is_cxx)
{
  g_autofree char *macros
    = judge_run (judge, NULL, WORDS (judge->command[0]), flags,
		 WORDS (is_cxx ? "-xc++" : "-xc", "-dM", "-E", "/dev/null"))
	.output;
  g_autoptr (GStrvBuilder) targets = g_strv_builder_new ();
  if (strstr (macros, " __LP64__ ")
      && g_regex_match_simple ("\\blong\\b", code, G_REGEX_RAW, 0))
    g_strv_builder_add (targets, "lp64");
  /* The driver tries each standard, unless the options name one.  */
  const char *year = strstr (macros, " __cplusplus 20");
  g_autofree char *words = g_strjoinv (" ", (char **) flags);
  g_autofree char *standard
    = year ? g_strdup_printf ("c++%.2s", year + strlen (" __cplusplus 20"))
	   : NULL;
  if (standard && !strstr (words, "-std="))
    g_strv_builder_add (targets, standard);
  return g_strv_builder_end (targets);
}

/* Whether the test warns, if it is compiled with FLAGS but no option for
   warnings.  */

static bool
has_warnings (struct judge *judge, const char *const *flags,
	      char *const *units, bool is_cxx)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  for (; *flags; flags++)
    if (!is_warning_option (*flags))
      g_strv_builder_add (builder, *flags);
  g_auto (GStrv) quiet = g_strv_builder_end (builder);
  g_autofree char *output
    = judge_run (
	judge, NULL, WORDS (judge->command[0]), (const char *const *) quiet,
	WORDS (is_cxx ? "-xc++" : "-xc", units[0], "-S", "-o", "/dev/null"))
	.output;
  return strstr (output, "warning: ");
}

/* Print the HEADER_LINES lines.  */

static void
print_header (struct reduction *reduction, const char *const *flags,
	      const char *machine, bool is_cxx)
{
  struct judge *judge = &reduction->judge;
  g_autofree char *code = g_strconcat (reduction->text, judge->driver, NULL);
  g_auto (GStrv) units = judge_write_units (judge, reduction->text);
  g_auto (GStrv) targets = find_targets (judge, flags, code, is_cxx);
  const struct test_form form = { units[1] || !judge->link ? "compile"
				  : *judge->cure	   ? "run"
							   : "link",
				  flags,
				  code,
				  (const char *const *) targets,
				  machine,
				  has_warnings (judge, flags, units, is_cxx) };
  g_autofree char *top = directives_at_top (&form);
  printf ("%s\n%s\n", top, units[1] ? "#if UNIT == 1" : "");
}

/* Print the directives that say how it fails, unless it does so by itself.  */

static void
print_checks (struct reduction *reduction)
{
  struct judge *judge = &reduction->judge;
  g_auto (GStrv) units = judge_write_units (judge, reduction->text);
  g_autofree char *output
    = *judge->cure && g_str_equal (judge->symptom, WRONG_OUTPUT)
	? right_output (judge, units, WORDS (judge->cure))
	: NULL;
  g_autofree char *lines = output ? directive_for_output (output)
			   : !*judge->cure
			     ? directives_for_finding (reduction->finding)
			     : NULL;
  if (lines)
    printf ("\n%s", lines);
}

/* Print TEXT, and return how many units it has.  */

static unsigned
print_units (const char *text)
{
  g_auto (GStrv) units = g_strsplit (text, UNIT_SEPARATOR, 0);
  unsigned count = g_strv_length (units);
  for (unsigned i = 0; i < count; i++)
    {
      if (i)
	printf ("#elif UNIT == %u", i + 1);
      fputs (units[i], stdout);
    }
  fputs (count > 1 ? "#endif\n" : "", stdout);
  return count;
}

static void
add_field (GString *report, const char *name, const char *text)
{
  g_autofree char *trimmed = g_strchomp (g_strdup (text));
  g_auto (GStrv) lines = g_strsplit (trimmed, "\n", 0);
  if (!lines[0])
    return;
  g_string_append_printf (report, "\n   %s:", name);
  for (char **line = lines; *line; line++)
    g_string_append_printf (report, lines[1] ? "\n     %s" : " %s", *line);
}

static void
print_report (struct reduction *reduction, const struct options *options,
	      const char *const *flags, const char *machine, unsigned n_units)
{
  static const char *const members[]
    = { "pass", "shape", "rewrite", "reason", "witness", "before", "after" };
  const json_t *finding = reduction->finding;
  g_autoptr (GString) report = g_string_new (NULL);
  if (options->pass)
    g_string_printf (report, "Reduced by phiguard: %s miscompiles this.",
		     options->pass);
  else
    g_string_printf (
      report, "Found by phiguard: a %s rewrite in %s, line %lld.",
      record_text (finding, "verdict"), record_text (finding, "function"),
      record_number (finding, "line"));
  if (n_units > 1)
    g_string_append_printf (report,
			    "\n   Compile this file with each of -DUNIT=1 to "
			    "-DUNIT=%u, and link the objects.",
			    n_units);
  g_autofree char *version = ask (&reduction->judge, WORDS ("--version"));
  g_autofree char *words = g_strjoinv (" ", (char **) flags);
  add_field (report, "test", reduction->standing);
  add_field (report, "suffix", test_suffix (options->is_cxx));
  add_field (report, "compiler", first_line (version));
  add_field (report, "target", machine);
  add_field (report, "options", words);
  for (unsigned i = 0; i < G_N_ELEMENTS (members); i++)
    add_field (report, members[i], record_text (finding, members[i]));
  g_string_replace (report, "*/", "* /", 0);
  g_string_replace (report, "/*", "/ *", 0);
  printf ("\n/* %s  */\n", report->str);
}

void
test_case_print (struct reduction *reduction, const struct options *options)
{
  struct judge *judge = &reduction->judge;
  g_autoptr (GPtrArray) list = g_ptr_array_copy (options->flags, NULL, NULL);
  if (judge->link && !*judge->driver)
    {
      if (options->links)
	g_ptr_array_add (list, (char *) "-flto");
      g_ptr_array_extend (list, options->for_linking, NULL, NULL);
      if (!*judge->cure)
	g_ptr_array_add (list, (char *) "-Wl,--unresolved-symbols=ignore-all");
    }
  g_ptr_array_add (list, NULL);
  const char *const *flags = (const char *const *) list->pdata;
  g_autofree char *machine = first_line (ask (judge, WORDS ("-dumpmachine")));
  print_header (reduction, flags, machine, options->is_cxx);
  unsigned n_units = print_units (reduction->text);
  fputs (judge->driver, stdout);
  print_checks (reduction);
  print_report (reduction, options, flags, machine, n_units);
}
