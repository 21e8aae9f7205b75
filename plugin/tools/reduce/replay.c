/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Describes a function to the runner, from the "signature" in its finding;
   common/runner/harness.h says what the tables mean.

   The runner and the test call it through a wrapper, which takes only scalars
   and pointers, and keeps their values from being propagated into it.  Each
   version is an object with its own variables, which are set around each call.
 */

#include "tools/reduce/replay.h"

#include <string.h>

#include "tools/common/records.h"
#include "tools/common/runner.h"

#define WRAPPER "tested"
#define N_TRIALS "40000"

/* These keep a version's names from the linker; noipa would export one.  */
#define ALL_LOCAL "-fwhole-program", "-Dnoipa=noinline", "-D__noipa__=noinline"

enum
{
  /* The runner's, less the result.  */
  MAX_INPUTS = 31,
  MAX_HINTS = 64
};

static bool
is_in_memory (const json_t *datum)
{
  return json_is_true (json_object_get (datum, "in_memory"));
}

/* The type of the wrapper's parameter for DATUM, with its space.  */

static char *
spell_type (const json_t *datum)
{
  const char *whole = record_text (datum, "whole");
  return g_strconcat (*whole ? whole : record_text (datum, "cell"),
		      is_in_memory (datum) ? " *" : " ", NULL);
}

static const char *
result_type (const json_t *signature)
{
  const json_t *result = json_object_get (signature, "result");
  return record_number (result, "count") ? record_text (result, "cell")
					 : "int";
}

/* Append the wrapper, under that NAME.  What cannot be made up is passed as 0.
 */

static void
write_wrapper (GString *out, const json_t *signature, const char *name)
{
  g_autoptr (GString) parameters = g_string_new (NULL),
		      call = g_string_new (NULL);
  bool is_object = json_is_true (json_object_get (signature, "method"));
  const char *separator = "";
  g_string_printf (call, "%s (", record_text (signature, "name"));
  FOR_EACH_ELEMENT (datum, json_object_get (signature, "parameters"))
    {
      bool is_made = record_number (datum, "count");
      const char *own = record_text (datum, "name");
      g_autofree char *type = spell_type (datum);
      if (is_made)
	g_string_append_printf (parameters, "%s%s%s",
				parameters->len ? ", " : "", type, own);
      if (is_object)
	g_string_prepend (g_string_prepend (call, "->"), own);
      else
	g_string_append_printf (call, "%s%s%s", separator,
				is_made ? record_text (datum, "prefix") : "",
				is_made ? own : "0");
      separator = is_object ? "" : ", ";
      is_object = false;
    }
  g_string_append_printf (
    out,
    record_number (json_object_get (signature, "result"), "count")
      ? "__attribute__ ((noipa)) %s\n%s (%s)\n{\n  return %s);\n}\n"
      : "__attribute__ ((noipa)) %s\n%s (%s)\n{\n  %s);\n  return 0;\n}\n",
    result_type (signature), name, parameters->len ? parameters->str : "void",
    call->str);
}

/* TEXT, with a wrapper and a table of its variables for the runner.  Their
   names start with PREFIX.  */

static char *
make_version (const char *text, const json_t *signature, const char *prefix,
	      bool is_cxx)
{
  GString *out = g_string_new (text);
  g_autofree char *name = g_strconcat (prefix, WRAPPER, NULL);
  g_string_append_printf (out, "\n%s__attribute__ ((externally_visible)) ",
			  is_cxx ? "extern \"C\" {\n" : "");
  write_wrapper (out, signature, name);
  g_string_append_printf (
    out, "__attribute__ ((externally_visible)) void *%s_globals[] = { ", name);
  FOR_EACH_ELEMENT (global, json_object_get (signature, "globals"))
    g_string_append_printf (out, "(void *) &%s, ",
			    record_text (global, "name"));
  g_string_append (out, is_cxx ? "0 };\n}\n" : "0 };\n");
  return g_string_free (out, FALSE);
}

struct tables
{
  const json_t *finding;
  GString *cells, *slots, *types, *arguments, *before, *after;
  unsigned n_slots;
};

static void
add_slot (struct tables *tables, const json_t *datum, const char *role)
{
  const char *name = record_text (datum, "name"),
	     *cell = record_text (datum, "cell"),
	     *whole = record_text (datum, "whole");
  long long count = record_number (datum, "count"),
	    precision = record_number (datum, "precision");
  g_autofree char *type = g_strchomp (spell_type (datum));
  g_autofree char *witness
    = is_in_memory (datum) ? NULL : witness_value (tables->finding, name);
  unsigned slot = tables->n_slots++;
  g_string_append_printf (tables->cells, "%s_CELL (cell%u, %s, %lld)\n",
			  precision ? "INTEGER" : "REAL", slot, cell,
			  precision);
  g_string_append_printf (
    tables->slots,
    "{ \"%s\", \"%s\", \"%s\", \"%s\", %s, %s, &cell%u, %lld, %lld, 0 },\n",
    name, type, whole, witness ? witness : "", role,
    is_in_memory (datum) ? "MAY_ALIAS" : "0", slot, count, *whole ? count : 1);
}

static void
add_parameter (struct tables *tables, const json_t *datum)
{
  const char *separator = tables->types->len ? ", " : "",
	     *type
	     = is_in_memory (datum) ? "void *" : record_text (datum, "cell");
  g_string_append_printf (tables->types, "%s%s", separator, type);
  g_string_append_printf (tables->arguments,
			  is_in_memory (datum) ? "%s(%s) at[%u]"
					       : "%s*(%s *) at[%u]",
			  separator, type, tables->n_slots);
  add_slot (tables, datum, is_in_memory (datum) ? "POINTER" : "VALUE");
}

static void
add_global (struct tables *tables, const json_t *datum, unsigned index)
{
  unsigned slot = tables->n_slots;
  long long count = record_number (datum, "count");
  g_string_append_printf (
    tables->before,
    "__builtin_memcpy (globals[%u], at[%u], %lld * cell%u.size);\n", index,
    slot, count, slot);
  g_string_append_printf (
    tables->after,
    "__builtin_memcpy (at[%u], globals[%u], %lld * cell%u.size);\n", slot,
    index, count, slot);
  add_slot (tables, datum, "GLOBAL");
}

/* Append the numbers in the witness and the code of FINDING.  */

static void
write_hints (GString *out, const json_t *finding)
{
  g_autofree char *text = g_strjoin (" ", record_text (finding, "witness"),
				     record_text (finding, "before"), NULL);
  g_autoptr (GRegex) regex = g_regex_new (
    "(?<=[ [<])-?(0x[0-9a-f]{1,16}|0|[1-9]\\d{0,18})\\b(?![.>])", G_REGEX_RAW,
    0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_regex_match (regex, text, 0, &match);
  g_string_append (out, "static const long long hints[] = { 0");
  for (unsigned n = 0; n < MAX_HINTS && g_match_info_matches (match);
       n++, g_match_info_next (match, NULL))
    {
      g_autofree char *number = g_match_info_fetch (match, 0);
      g_string_append_printf (out, ", (long long) %sULL", number);
    }
  g_string_append (out, " };\n");
}

static char *
make_tables (const json_t *finding)
{
  const json_t *signature = json_object_get (finding, "signature");
  g_autoptr (GString) cells = g_string_new (NULL), slots = g_string_new (NULL),
		      types = g_string_new (NULL),
		      arguments = g_string_new (NULL),
		      before = g_string_new (NULL),
		      after = g_string_new (NULL);
  struct tables tables
    = { finding, cells, slots, types, arguments, before, after, 0 };
  const json_t *own = json_object_get (signature, "result");
  json_t *result
    = json_pack ("{ss ss si sI}", "name", "result", "cell",
		 result_type (signature), "count", 1, "precision",
		 (json_int_t) (record_number (own, "count")
				 ? record_number (own, "precision")
				 : 1));
  add_slot (&tables, result, "RESULT");
  json_decref (result);
  FOR_EACH_ELEMENT (datum, json_object_get (signature, "parameters"))
    if (record_number (datum, "count"))
      add_parameter (&tables, datum);
  unsigned n_globals = 0;
  FOR_EACH_ELEMENT (datum, json_object_get (signature, "globals"))
    add_global (&tables, datum, n_globals++);

  GString *out = g_string_new (NULL);
  g_string_printf (
    out,
    "#include <stdbool.h>\n#include \"harness.h\"\n"
    "int pool[64];\nunsigned trace;\n%s"
    "static const struct slot slots[] = {\n%s};\n"
    "%s " WRAPPER " (%s);\n"
    "__typeof__ (" WRAPPER ") right_" WRAPPER ";\n"
    "extern void *" WRAPPER "_globals[], *right_" WRAPPER "_globals[];\n"
    "static int call (function version, void **at) {\n"
    "void **globals = version == (function) " WRAPPER " ? " WRAPPER
    "_globals : right_" WRAPPER "_globals;\n%s"
    "*(%s *) at[0] = ((__typeof__ (" WRAPPER ") *) version) (%s);\n%s"
    "return 0; }\n",
    cells->str, slots->str, result_type (signature),
    types->len ? types->str : "void", before->str, result_type (signature),
    arguments->str, after->str);
  write_hints (out, finding);
  g_string_append (out,
		   "SUBJECTS (SUBJECT (call, " WRAPPER ", slots, hints))\n");
  return g_string_free (out, FALSE);
}

/* Compile TEXT with OPTIONS, to an object of that NAME, whose path is added to
   OBJECTS.  */

static bool
compile (struct judge *judge, const char *name, char *text,
	 const char *const *options, GStrvBuilder *objects)
{
  g_autofree char *source = judge_write (judge, name, text);
  g_autofree char *object = g_strconcat (source, ".o", NULL);
  g_free (text);
  g_strv_builder_add (objects, object);
  struct process_result result = judge_run (
    judge, NULL, (const char *const *) judge->command, options,
    WORDS ("-w", "-ffunction-sections", "-c", source, "-o", object));
  g_free (result.output);
  return process_succeeded (result);
}

/* Build the runner, as the file PROGRAM.  */

static bool
build (struct judge *judge, const char *text, const json_t *finding,
       bool is_cxx, const char *program)
{
  static const char name_macro[] = "FUNCTION_NAME=\"" WRAPPER "\"";
  const json_t *signature = json_object_get (finding, "signature");
  g_free (judge_write (judge, "harness.h", runner_harness_h ()));
  g_free (judge_write (judge, "trial.h", runner_trial_h ()));
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  bool is_compiled
    = compile (judge, "tested", make_version (text, signature, "", is_cxx),
	       NO_WORDS, builder)
      && compile (judge, "right",
		  make_version (text, signature, "right_", is_cxx),
		  WORDS (REFERENCE_OPTIONS, ALL_LOCAL), builder)
      && compile (judge, "tables", make_tables (finding),
		  WORDS ("-O0", "-std=gnu11", "-xc"), builder)
      && compile (judge, "runner", runner_source (),
		  WORDS (RUNNER_OPTIONS, "-D", name_macro), builder);
  g_auto (GStrv) objects = g_strv_builder_end (builder);
  if (!is_compiled)
    return false;
  g_autoptr (GStrvBuilder) rest = g_strv_builder_new ();
  g_strv_builder_add (rest, "-xnone");
  g_strv_builder_addv (rest, (const char **) objects);
  g_auto (GStrv) inputs = g_strv_builder_end (rest);
  struct process_result result
    = judge_run (judge, NULL, (const char *const *) judge->command,
		 (const char *const *) inputs,
		 WORDS ("-Wl,--gc-sections", "-o", program, "-lm",
			is_cxx ? "-lstdc++" : NULL));
  g_free (result.output);
  return process_succeeded (result);
}

struct replay
find_replay (struct judge *judge, const char *text, const json_t *finding,
	     bool is_cxx)
{
  const json_t *signature = json_object_get (finding, "signature");
  g_autofree char *program
    = g_build_filename (judge->folder, "replayer", NULL);
  g_auto (GStrv) emulator = runner_emulator ();
  struct replay replay = { .has_run = false };
  if (!signature || !emulator
      || json_array_size (json_object_get (signature, "parameters"))
	     + json_array_size (json_object_get (signature, "globals"))
	   > MAX_INPUTS
      || !build (judge, text, finding, is_cxx, program))
    return replay;

  bool watches
    = strstr (record_text (finding, "reason"), "floating-point trap");
  struct process_result result = judge_run (
    judge, judge->folder, (const char *const *) emulator,
    WORDS (program, "0", N_TRIALS, watches ? "1" : "0"), NO_WORDS);
  g_autofree char *output = result.output;
  replay.has_run = process_succeeded (result);
  /* The function may have printed something first.  */
  char *tab = strrchr (output, '\t');
  if (!replay.has_run || !tab || !strchr (tab, '\f'))
    return replay;
  *tab = '\0';
  GString *driver = g_string_new ("\n");
  write_wrapper (driver, signature, WRAPPER);
  g_string_append_printf (driver, "\n%s\n",
			  g_strchomp (g_strdelimit (tab + 1, "\f", '\n')));
  replay.difference = g_strdup (g_strrstr (output, WRAPPER " ("));
  replay.driver = g_string_free (driver, FALSE);
  return replay;
}
