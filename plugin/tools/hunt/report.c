/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writes a test in the form of GCC's testsuite, and a report beside it.  */

#include "tools/hunt/report.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "tools/common/directives.h"
#include "tools/common/records.h"
#include "tools/hunt/compile.h"
#include "tools/hunt/files.h"
#include "tools/hunt/opaque.h"
#include "tools/hunt/source.h"

const char *
report_outcome (const struct case_file *file)
{
  struct symptom symptom = symptom_of (file->specimen);
  if (symptom.mishap)
    return symptom.mishap->has_hung  ? "hangs"
	   : symptom.mishap->failure ? "crashes"
				     : "miscompiles";
  if (record_verdict (symptom.record) == PG_CRASHED)
    return "crashes";
  if (!file->specimen->by[TESTED].was_run[PLAIN])
    return "not run";
  return file->blame.culprit == GUARDED_PASS ? "latent" : "unconfirmed";
}

/* The options of the test, without those that only say where things are.  */

static char **
test_options (const struct lab *lab, bool needs_checking)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  dialect_add_options (&lab->dialect, builder);
  for (char **word = lab->compilers[TESTED].command + 1; *word; word++)
    if (g_regex_match_simple (
	  "^-(?!fplugin)([Ofmg]|std=|-param=)[\\w=+,.:-]*$", *word, 0, 0))
      g_strv_builder_add (builder, *word);
  if (needs_checking)
    g_strv_builder_add (builder, "-fchecking");
  return g_strv_builder_end (builder);
}

/* Whether GCC may warn of CODE, for all that can be seen.  */

static bool
may_warn (const struct lab *lab, const char *code)
{
  struct compiler loud = lab->compilers[TESTED];
  loud.warns = true;
  g_autofree char *source = write_file (lab->folder, "test", code);
  struct process_result result = compiler_run (
    &loud, &lab->dialect, compile_seconds (1),
    LISTS (WORDS (lab_language (lab), source, "-S", "-o", "/dev/null")));
  g_autofree char *output = result.output;
  return ran_out_of_time (result) || strstr (output, "warning: ");
}

static char *
make_test (const struct lab *lab, const struct specimen *specimen,
	   const char *replay, bool needs_checking)
{
  struct symptom symptom = symptom_of (specimen);
  g_auto (GStrv) options = test_options (lab, needs_checking);
  g_autofree char *function
    = source_for_test (specimen, &lab->dialect, replay);
  g_autofree char *code = g_strjoin ("\n", function, replay, NULL);
  const struct test_form form
    = { replay ? "run" : "compile",
	(const char *const *) options,
	code,
	lab->dialect.offers & NEED_CXX ? WORDS ("c++11") : NULL,
	lab->compilers[TESTED].machine,
	symptom.kind == HANG || may_warn (lab, code) };
  g_autofree char *top = directives_at_top (&form);
  g_autofree char *more = !replay && !needs_checking && symptom.kind == FINDING
			    ? directives_for_finding (symptom.record)
			    : g_strdup ("");
  return g_strconcat (top, more, "\n", code, NULL);
}

/* Whether TEXT passes as a test, when the compiler WHO builds it in the way
   BUILD with OPTIONS.  */

static bool
passes_with (const struct lab *lab, unsigned who, const char *text,
	     bool is_run, enum build build, const char *const *options)
{
  const struct compiler *compiler = &lab->compilers[who];
  g_autofree char *source = write_file (lab->folder, "test", text);
  g_autofree char *program = g_build_filename (lab->folder, "test.out", NULL);
  struct process_result result = compiler_run (
    compiler, &lab->dialect, compile_seconds (1),
    LISTS (lab_options (lab, who, build), options,
	   WORDS (lab_language (lab), source, "-xnone", "-o", program),
	   is_run ? WORDS ("-lm",
			   lab->dialect.offers & NEED_CXX ? "-lstdc++" : NULL)
		  : WORDS ("-S")));
  if (process_succeeded (result) && is_run)
    {
      g_free (result.output);
      result
	= compiler_launch (compiler, WORDS (program), compile_seconds (1));
    }
  g_free (result.output);
  return process_succeeded (result);
}

static bool
passes (const struct lab *lab, const char *text, bool is_run, enum build build,
	const char *option)
{
  return passes_with (lab, TESTED, text, is_run, build, WORDS (option));
}

/* Whether a second build agrees with what REPLAY expects of SPECIMEN.  The
   first was at -O0, which has faults of its own.  */

static bool
is_confirmed (const struct lab *lab, const struct specimen *specimen,
	      const char *replay)
{
  g_autofree char *function = source_for_test (specimen, &lab->dialect, true),
		  *opaque = opaque_text (function);
  const bool can_hide = !(specimen->first->offers & NEED_VECTOR);
  g_autofree char *text = g_strconcat (
    OPAQUE_HEAD, can_hide ? opaque : function, "\n", replay, NULL);
  return passes_with (lab, lab_has_baseline (lab) ? BASELINE : TESTED, text,
		      true, PLAIN, WORDS ("-Og", NO_MATCHING));
}

/* Return the best test, and set *STANDING to what is known of it.  */

static char *
choose_test (const struct lab *lab, const struct case_file *file,
	     bool verifies, const char **standing)
{
  struct symptom symptom = symptom_of (file->specimen);
  const char *replay = symptom.mishap ? symptom.mishap->replay : NULL;
  const bool is_in_doubt
    = replay && !(verifies && is_confirmed (lab, file->specimen, replay));
  replay = is_in_doubt ? NULL : replay;
  enum build build = symptom.record ? PLAIN : GUARDED;
  char *text = make_test (lab, file->specimen, replay, false);
  const char *found = "was not tried";
  if (verifies && symptom.kind != HANG)
    {
      if (!passes (lab, text, replay, build, NULL))
	found = !replay || passes (lab, text, true, PLAIN, "-O0")
		  ? "fails"
		  : "fails, but also at -O0";
      else if (!replay && !passes (lab, text, false, build, "-fchecking"))
	{
	  g_free (text);
	  text = make_test (lab, file->specimen, NULL, true);
	  found = "fails";
	}
      else if (is_in_doubt)
	found = "has no main, since a second build disagrees on what is right";
      else
	found = symptom.record
		  ? "passes; compile it with phiguard to see the fault"
		  : "passes by itself";
    }
  *standing = process_is_interrupted () ? "was not tried" : found;
  return text;
}

static void
add_line (GString *report, const char *label, const char *text)
{
  if (text && *text)
    g_string_append_printf (report, "%s: %s\n", label, text);
}

static void
add_block (GString *report, const char *title, const char *text)
{
  if (text && *text)
    g_string_append_printf (report, "\n%s:\n\n%s", title, text);
}

static void
add_command (GString *report, const char *label,
	     const struct compiler *compiler)
{
  if (!compiler->command)
    return;
  g_string_append_printf (report, "%s: %s,", label, compiler->version);
  for (char **word = compiler->command; *word; word++)
    {
      g_autofree char *quoted = g_shell_quote (*word);
      bool is_plain = g_regex_match_simple ("^[\\w=+,.:/-]+$", *word, 0, 0);
      g_string_append_printf (report, " %s", is_plain ? *word : quoted);
    }
  g_string_append_c (report, '\n');
}

/* The record that the report is about, or null.  */

static json_t *
main_record (const struct case_file *file)
{
  json_t *finding = symptom_of (file->specimen).record;
  if (finding)
    return finding;
  json_t *records = file->specimen->by[TESTED].records;
  FOR_EACH_ELEMENT (record, records)
    if (file->blame.pass
	&& g_str_has_prefix (record_text (record, "pass"), file->blame.pass))
      return record;
  return file->blame.culprit == LATER_PASS ? json_array_get (records, 0)
					   : NULL;
}

void
report_write (const struct lab *lab, const struct case_file *file,
	      const char *folder, const char *test, const char *report,
	      bool verifies)
{
  static const char *const culprits[]
    = { [GUARDED_PASS] = "GCC, in a guarded pass",
	[OTHER_PASS] = "GCC, outside the guarded passes",
	[LATER_PASS] = "probably a later pass of GCC",
	[PHIGUARD] = "probably phiguard",
	[UNDECIDED] = "undecided" };
  const char *standing;
  g_autofree char *text = choose_test (lab, file, verifies, &standing);
  g_autofree char *name
    = g_strconcat (test, test_suffix (lab->dialect.offers & NEED_CXX), NULL);
  /* An earlier version may have been in the other language.  */
  for (const char *const *suffix = WORDS (".c", ".C"); *suffix; suffix++)
    {
      g_autofree char *path = g_strconcat (folder, "/", test, *suffix, NULL);
      if (!g_str_has_suffix (name, *suffix))
	remove (path);
    }
  g_free (write_file (folder, name, text));

  struct symptom symptom = symptom_of (file->specimen);
  const json_t *record = main_record (file);
  g_autofree char *fault = symptom_name (symptom);
  g_autoptr (GString) lines = g_string_new (NULL);
  add_line (lines, "fault", fault);
  add_line (lines, "varied from",
	    lab->dialect.origin ? file->specimen->family : NULL);
  add_line (lines, "outcome", report_outcome (file));
  add_line (lines, "culprit", culprits[file->blame.culprit]);
  add_line (lines, "pass",
	    symptom.record ? record_text (record, "pass") : file->blame.pass);
  add_line (lines, "grounds", file->blame.grounds);
  add_line (lines, "verdict", record_text (record, "verdict"));
  add_line (lines, "reason", record_text (record, "reason"));
  add_line (lines, "witness", record_text (record, "witness"));
  add_line (lines, "when run",
	    symptom.mishap ? symptom.mishap->difference : NULL);
  add_command (lines, "compiler", &lab->compilers[TESTED]);
  add_command (lines, "baseline", &lab->compilers[BASELINE]);
  g_string_append_printf (lines,
			  "test: %s %s\nfound: with --seed=%" PRIu64
			  ", after %lu functions and %.1f CPU-seconds\n",
			  name, standing, file->seed, file->n_functions,
			  file->cpu_seconds);
  add_block (lines, "The compiler's messages",
	     symptom.mishap ? symptom.mishap->failure : NULL);
  add_block (lines, "GIMPLE before", record_text (record, "before"));
  add_block (lines, "GIMPLE after", record_text (record, "after"));
  g_free (write_file (folder, report, lines->str));
}
