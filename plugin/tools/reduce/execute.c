/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A reduction drifts towards undefined behaviour, which also comes and goes
   with a pass.  So each step must be clean under the sanitizers.  */

#include "tools/reduce/execute.h"

#include "tools/common/runner.h"

char *
symptom_of (struct judge *judge, char **output)
{
  g_auto (GStrv) emulator = runner_emulator ();
  struct process_result result = judge_run (
    judge, judge->folder, emulator ? (const char *const *) emulator : NO_WORDS,
    WORDS ("./" PROGRAM_NAME), NO_WORDS);
  *output = result.output;
  switch (result.end)
    {
    case PROCESS_EXITED:
      return result.code ? g_strdup_printf ("exits with %d", result.code)
			 : g_strdup (WRONG_OUTPUT);
    case PROCESS_KILLED:
      return g_strdup_printf ("dies of signal %d", result.code);
    case PROCESS_TIMED_OUT:
      return g_strdup ("hangs");
    default:
      return g_strdup ("cannot be run");
    }
}

char *
right_output (struct judge *judge, char *const *units,
	      const char *const *options)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_strv_builder_addv (builder, (const char **) units);
  g_strv_builder_addv (builder, (const char **) options);
  g_auto (GStrv) words = g_strv_builder_end (builder);
  json_decref (judge_files (judge, (const char *const *) words));
  if (judge->has_failed)
    return NULL;
  g_free (judge->messages);
  g_autofree char *symptom = symptom_of (judge, &judge->messages);
  return g_str_equal (symptom, WRONG_OUTPUT) ? g_strdup (judge->messages)
					     : NULL;
}

bool
is_clean (struct judge *judge, char *const *units, const char *output)
{
  g_autofree char *checked
    = right_output (judge, units,
		    WORDS ("-O0", "-w", "-fsanitize=address,undefined",
			   "-fno-sanitize-recover=all"));
  return g_strcmp0 (checked, output) == 0;
}

bool
is_miscompiled (struct judge *judge, char *const *units)
{
  g_autofree char *wrong = NULL, *symptom = symptom_of (judge, &wrong);
  if (!g_str_equal (symptom, judge->symptom))
    return false;
  g_autofree char *right = right_output (judge, units, WORDS (judge->cure));
  return right
	 && (!g_str_equal (symptom, WRONG_OUTPUT)
	     || !g_str_equal (right, wrong))
	 && is_clean (judge, units, right);
}
