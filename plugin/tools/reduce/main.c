/* SPDX-License-Identifier: GPL-3.0-or-later */
/* phiguard-reduce: turn a finding, or a program that a pass miscompiles, into
   a test for GCC's testsuite.  */

#include <errno.h>
#include <locale.h>
#include <stdio.h>

#include "tools/common/compilers.h"
#include "tools/common/message.h"
#include "tools/common/paths.h"
#include "tools/reduce/cut.h"
#include "tools/reduce/polish.h"
#include "tools/reduce/premise.h"
#include "tools/reduce/test-case.h"

static void
add_words (GStrvBuilder *builder, const GPtrArray *words)
{
  for (unsigned i = 0; i < words->len; i++)
    g_strv_builder_add (builder, words->pdata[i]);
}

static const char *
language_of (const struct options *options)
{
  return options->is_cxx ? "-xc++" : "-xc";
}

/* PLUGIN may be null.  */

static char **
make_command (const struct options *options, const char *plugin)
{
  g_autofree char *load = g_strconcat ("-fplugin=", plugin, NULL);
  g_autofree char *passes
    = g_strconcat ("-fplugin-arg-phiguard-passes=", options->passes, NULL);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_strv_builder_add (builder, options->compiler);
  if (plugin)
    g_strv_builder_add_many (builder, load, passes,
			     "-fplugin-arg-phiguard-action=report",
			     "-fplugin-arg-phiguard-signatures", NULL);
  add_words (builder, options->flags);
  g_strv_builder_add_many (builder, "-fdiagnostics-color=never",
			   language_of (options), NULL);
  return g_strv_builder_end (builder);
}

/* The units of OPTIONS in one text, or null after an error.  */

static char *
preprocess (const struct options *options)
{
  g_autoptr (GString) text = g_string_new (NULL);
  for (unsigned i = 0; i < options->sources->len; i++)
    {
      const char *source = options->sources->pdata[i];
      g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
      g_strv_builder_add (builder, options->compiler);
      add_words (builder, options->for_preprocessing);
      add_words (builder, options->flags);
      g_strv_builder_add_many (builder, language_of (options), "-E", "-P",
			       source, NULL);
      g_auto (GStrv) argv = g_strv_builder_end (builder);
      g_autofree char *unit = NULL;
      int status;
      if (!g_spawn_sync (NULL, argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
			 &unit, NULL, &status, NULL)
	  || status)
	{
	  message ("error: cannot preprocess %s", source);
	  return NULL;
	}
      g_string_append_printf (text, "%s%s", i ? UNIT_SEPARATOR "\n" : "",
			      unit);
    }
  return g_string_free (g_steal_pointer (&text), FALSE);
}

/* Keep the COUNT options WARNINGS, if the best text gets past them.  */

static bool
try_warnings (struct reduction *reduction, const char *const *warnings,
	      unsigned count)
{
  char **lenient = reduction->judge.command;
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_strv_builder_addv (builder, (const char **) lenient);
  for (unsigned i = 0; i < count; i++)
    g_strv_builder_add (builder, warnings[i]);
  char **strict = reduction->judge.command = g_strv_builder_end (builder);
  bool passes = !reduction_is_over (reduction)
		&& reduction_try (reduction, reduction->text);
  reduction->judge.command = passes ? strict : lenient;
  g_strfreev (passes ? lenient : strict);
  return passes;
}

/* Unchecked, a reduction leaves code that is undefined, or that later GCCs
   reject.  Forbid each such habit that the original does not have.  */

static void
forbid_bad_habits (struct reduction *reduction, bool is_cxx)
{
  static const char *const warnings[]
    = { "-Werror=return-type",
	"-Werror=uninitialized",
	"-Werror=maybe-uninitialized",
	"-Werror=implicit-int",
	"-Werror=implicit-function-declaration",
	"-Werror=int-conversion",
	"-Werror=incompatible-pointer-types",
	"-Werror=strict-prototypes" };
  unsigned count = is_cxx ? 3 : G_N_ELEMENTS (warnings);
  if (!try_warnings (reduction, warnings, count))
    for (unsigned i = 0; i < count; i++)
      try_warnings (reduction, &warnings[i], 1);
}

/* A report is best as one unit, and with no link unless it is run.  */

static void
try_one_unit (struct reduction *reduction)
{
  struct judge *judge = &reduction->judge;
  if (!judge->link || reduction_is_over (reduction))
    return;
  g_autoptr (GString) joined = g_string_new (reduction->text);
  g_string_replace (joined, UNIT_SEPARATOR "\n", "", 0);
  char **link = *judge->cure ? NULL : g_steal_pointer (&judge->link);
  if (reduction_try (reduction, joined->str) || !link)
    g_strfreev (link);
  else
    judge->link = link;
}

/* Cut the text of REDUCTION down.  If a finding can be made to show in a
   result, there or else in the whole text, go on from that.  */

static void
cut (struct reduction *reduction, const struct options *options)
{
  g_autofree char *whole = g_strdup (reduction->text);
  json_t *finding = json_incref (reduction->finding);
  cut_down (reduction);
  try_one_unit (reduction);
  if (!options->pass
      && (keep_wrong_result (reduction, options, reduction->text,
			     reduction->finding)
	  || keep_wrong_result (reduction, options, whole, finding)))
    cut_down (reduction);
  json_decref (finding);
}

static enum exit_status
reduce (struct reduction *reduction, const struct options *options)
{
  g_autofree char *text = preprocess (options);
  enum exit_status status = !text ? STATUS_TROUBLE
			    : options->pass
			      ? start_from_pass (reduction, options, text)
			      : start_from_finding (reduction, options, text);
  if (status != STATUS_REDUCED)
    return status;
  forbid_bad_habits (reduction, options->is_cxx);
  cut (reduction, options);
  if (!reduction_is_over (reduction))
    {
      reduction_report (reduction, "C-Vise");
      if (!polish (reduction, options->is_cxx ? "reduced.cc" : "reduced.c",
		   options->cvise_options))
	status = STATUS_TROUBLE;
    }
  reduction_report (reduction,
		    reduction_is_over (reduction) ? "stopped" : "done");
  process_forget_signal ();
  test_case_print (reduction, options);
  if (fflush (stdout) == 0)
    return reduction->judge.cannot_write ? STATUS_TROUBLE : status;
  message ("error: cannot write the test case: %s", g_strerror (errno));
  return STATUS_TROUBLE;
}

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "");
  g_set_prgname ("phiguard-reduce");
  if (g_getenv (JUDGE_VARIABLE) && argc == 2)
    return judge_for_cvise (g_getenv (JUDGE_VARIABLE), argv[1]);

  struct options options = options_parse (argc, argv);
  g_autofree char *cvise = g_find_program_in_path ("cvise");
  if (!cvise)
    message ("error: cvise is not installed");
  g_autofree char *plugin
    = cvise && !options.pass
	? compilers_find_plugin (options.compiler, options.plugin)
	: NULL;
  if (!cvise || (!plugin && !options.pass))
    return STATUS_TROUBLE;

  process_catch_signals ();
  g_setenv ("CCACHE_DISABLE", "1", TRUE);
  /* The compiler's errors are read.  */
  g_setenv ("LANGUAGE", "C", TRUE);
  g_autoptr (GError) error = NULL;
  g_autofree char *folder = g_dir_make_tmp ("phiguard-reduce-XXXXXX", &error);
  if (!folder)
    {
      message ("error: %s", error->message);
      return STATUS_TROUBLE;
    }
  int64_t now = g_get_monotonic_time ();
  struct reduction reduction
    = { .judge = { .command = make_command (&options, plugin),
		   .kind = "",
		   .cure = "",
		   .symptom = "",
		   .driver = "",
		   .folder = absolute_path (folder) },
	.standing = "was not run",
	.started = now,
	.deadline = options.seconds
		      ? now + (int64_t) options.seconds * G_USEC_PER_SEC
		      : INT64_MAX };
  enum exit_status status = reduce (&reduction, &options);
  remove_tree (folder);
  return status;
}
