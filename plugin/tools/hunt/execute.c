/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Builds the runner with two versions of each function, and reads what it
   prints.  UBSan makes the right version trap on what is undefined.  */

#include "tools/hunt/execute.h"

#include <stdlib.h>
#include <string.h>

#include "tools/common/runner.h"
#include "tools/hunt/compile.h"
#include "tools/hunt/files.h"
#include "tools/hunt/opaque.h"
#include "tools/hunt/source.h"

enum
{
  /* The runner ends a function that loops; this is for a runner that does.  */
  RUNNER_SECONDS = 60,
  MAX_RESTARTS = 8
};

static bool
has_succeeded (struct process_result result)
{
  g_free (result.output);
  return process_succeeded (result);
}

static bool
build_reference (const struct lab *lab, const GPtrArray *specimens,
		 bool is_opaque)
{
  g_autofree char *text
    = source_for_reference (specimens, &lab->dialect, is_opaque);
  g_autofree char *source = write_file (lab->folder, "reference", text);
  g_autofree char *object
    = g_build_filename (lab->folder, "reference.o", NULL);
  /* A quotient by zero has the sign of that zero.  */
  return has_succeeded (compiler_run (
    lab_trusted (lab), &lab->dialect, compile_seconds (2 * specimens->len),
    LISTS (WORDS (REFERENCE_OPTIONS, NO_MATCHING,
		  dialect_has_flag (&lab->dialect, "-fno-signed-zeros")
		    ? "-fsanitize=float-divide-by-zero"
		    : "-w",
		  "-I", lab->includes, "-c", lab_language (lab), source, "-o",
		  object))));
}

bool
execute_prepare (const struct lab *lab, const GPtrArray *specimens)
{
  bool can_any_run = false;
  FOR_EACH_SPECIMEN (specimen, specimens)
  can_any_run |= !specimen->genome.origin || specimen->data;
  /* A constant that was hidden may have had to be one.  */
  return can_any_run && lab->compilers[TESTED].runner
	 && lab_trusted (lab)->runner
	 && (build_reference (lab, specimens, true)
	     || build_reference (lab, specimens, false));
}

static void
forget_run (struct specimen *specimen, struct experiment experiment)
{
  struct observation *seen = &specimen->by[experiment.who];
  struct mishap *mishap = &seen->mishaps[experiment.build];
  seen->was_run[experiment.build] = false;
  g_clear_pointer (&mishap->failure, g_free);
  g_clear_pointer (&mishap->difference, g_free);
  g_clear_pointer (&mishap->replay, g_free);
}

/* Take in the runner's OUTPUT, and return the number after the last function
   that it began.  */

static unsigned
read_results (const char *output, const GPtrArray *specimens,
	      struct experiment experiment)
{
  unsigned next = specimens->len;
  g_auto (GStrv) lines = g_strsplit (output, "\n", 0);
  for (char **line = lines; *line; line++)
    {
      g_auto (GStrv) fields = g_strsplit (*line, "\t", 3);
      guint64 number;
      if (g_strv_length (fields) < 2
	  || !g_ascii_string_to_unsigned (fields[0], 10, 0, specimens->len - 1,
					  &number, NULL))
	continue;
      next = (unsigned) number + 1;
      struct observation *seen
	= &((struct specimen *) specimens->pdata[number])->by[experiment.who];
      struct mishap *mishap = &seen->mishaps[experiment.build];
      seen->was_run[experiment.build] = true;
      if (!line[1])
	mishap->difference = g_strdup ("f takes the program down with it");
      else if (g_strv_length (fields) == 3)
	{
	  mishap->difference = g_strdup (fields[1]);
	  mishap->replay = g_strdelimit (g_strdup (fields[2]), "\f", '\n');
	}
    }
  return next;
}

static void
run_program (const struct compiler *compiler, const char *program,
	     const GPtrArray *specimens, struct experiment experiment)
{
  g_autofree char *n_trials = g_strdup_printf ("%u", experiment.n_trials);
  for (unsigned next = 0, n = 0; next < specimens->len && n < MAX_RESTARTS;
       n++)
    {
      g_autofree char *first = g_strdup_printf ("%u", next);
      struct process_result result
	= compiler_launch (compiler,
			   WORDS (program, first, n_trials,
				  experiment.watches_exceptions ? "1" : "0"),
			   RUNNER_SECONDS);
      g_autofree char *output = result.output;
      if (ran_out_of_time (result))
	return;
      next = read_results (output, specimens, experiment);
      if (process_succeeded (result))
	return;
    }
}

void
execute (const struct lab *lab, const GPtrArray *specimens,
	 struct experiment experiment)
{
  const struct compiler *compiler = &lab->compilers[experiment.who];
  g_autofree char *reference
    = g_build_filename (lab->folder, "reference.o", NULL);
  g_autofree char *object
    = g_build_filename (lab->folder, "functions.o", NULL);
  g_autofree char *program = g_build_filename (lab->folder, "program", NULL);
  FOR_EACH_SPECIMEN (specimen, specimens)
  forget_run (specimen, experiment);

  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_strv_builder_add_many (builder, "-c", "-o", object, NULL);
  g_strv_builder_addv (
    builder,
    (const char **) (experiment.options ? experiment.options : NO_WORDS));
  g_auto (GStrv) options = g_strv_builder_end (builder);
  g_autoptr (GPtrArray) compiled
    = compile_specimens (lab, experiment.who, experiment.build, specimens,
			 (const char *const *) options, NULL);
  if (compiled
      && has_succeeded (compiler_run (
	compiler, NULL, compile_seconds (specimens->len),
	LISTS (WORDS (compiler->runner, reference, object, "-o", program,
		      "-lm",
		      lab->dialect.offers & NEED_CXX ? "-lstdc++" : NULL)))))
    run_program (compiler, program, specimens, experiment);
}
