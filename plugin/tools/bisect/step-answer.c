/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Prints the runs of passes that a failure needs, and what each changed.  */

#include "tools/bisect/step-answer.h"

#include <string.h>

#include "tools/bisect/pass-search.h"
#include "tools/common/message.h"
#include "tools/common/output.h"
#include "tools/common/paths.h"
#include "tools/common/records.h"

enum
{
  MAX_LINES_OF_LIKELIEST = 200,
  MAX_LINES_OF_OTHER = 40
};

/* The hunks of the difference between the code before and after STEP.  */

static char *
compare_code (const json_t *step)
{
  static const char *const sides[] = { "before", "after" };
  g_autoptr (GError) error = NULL;
  g_autofree char *folder = g_dir_make_tmp ("phiguard-XXXXXX", &error);
  for (unsigned i = 0; !error && i < G_N_ELEMENTS (sides); i++)
    {
      g_autofree char *path = g_build_filename (folder, sides[i], NULL);
      g_file_set_contents (path, record_text (step, sides[i]), -1, &error);
    }
  g_autofree char *output = NULL;
  const char *argv[] = { "diff", "-U2", sides[0], sides[1], NULL };
  if (!error)
    g_spawn_sync (folder, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL,
		  NULL, &output, NULL, NULL, &error);
  if (folder)
    remove_tree (folder);
  if (error)
    message ("warning: cannot compare the dumps: %s", error->message);
  const char *hunks = output ? strstr (output, "\n@@") : NULL;
  return g_strdup (hunks ? hunks + 1 : "");
}

static void
print_difference (const json_t *step, unsigned max_lines)
{
  g_autofree char *difference = compare_code (step);
  unsigned n_lines = 0;
  for (char *end = difference; (end = strchr (end, '\n')); end++)
    if (++n_lines == max_lines)
      *end = '\0';
  print_field ("difference", difference);
  const char *instance = record_text (step, "instance");
  if (n_lines > max_lines)
    printf ("    and %u more lines; see -fdump-%.*s-%s\n", n_lines - max_lines,
	    (int) strcspn (instance, "-"), instance,
	    record_text (step, "pass"));
}

static void
print_step (const json_t *step, unsigned max_lines)
{
  if (record_number (step, "line"))
    print_line (stdout, "%s:%lld:", record_text (step, "file"),
		record_number (step, "line"));
  else
    print_line (stdout, "%s:", record_text (step, "file"));
  print_field ("function", record_text (step, "function"));
  print_field ("pass", record_text (step, "pass"));
  print_field ("instance", record_text (step, "instance"));
  const json_t *rewrite = json_object_get (
    step, standing_of (step) == STANDING_PROVED ? "proved" : "unproved");
  print_field ("verdict", record_text (rewrite, "verdict"));
  print_field ("reason", record_text (rewrite, "reason"));
  if (json_object_get (step, "crashed"))
    printf ("  The compiler did not get to the end of this pass.\n");
  else
    print_difference (step, max_lines);
}

void
steps_print (const json_t *steps, unsigned limit, const char *workaround)
{
  const json_t *likeliest = json_array_get (steps, 0);
  bool is_proved = standing_of (likeliest) == STANDING_PROVED;
  printf ("%s the command fails when this pass runs on this function.\n",
	  is_proved ? "Not to blame, but" : "Culprit:");
  print_step (likeliest, MAX_LINES_OF_LIKELIEST);
  g_autofree char *instance
    = quote_for_shell (record_text (likeliest, "instance"));
  g_autofree char *option = workaround ? quote_for_shell (workaround) : NULL;
  if (option)
    print_field ("work round it with", option);
  else
    printf ("  No option that was tried works round it.\n");
  if (is_proved)
    printf ("Its rewrites there are proved, so the fault lies in a pass that "
	    "cannot be switched\noff, or in the program's own undefined "
	    "behaviour.\n");
  else if (!json_object_get (likeliest, "crashed"))
    printf ("  make a test case with: phiguard-reduce --pass=%s\n", instance);

  for (unsigned i = 1; i < json_array_size (steps); i++)
    {
      const json_t *step = json_array_get (steps, i);
      if (standing_of (step) == STANDING_PROVED)
	print_line (stdout,
		    "It needs %s too, but the rewrites there are proved.",
		    record_text (step, "pass"));
      else if (i < limit)
	{
	  printf ("\nLess likely: it needs this pass too.\n");
	  print_step (step, MAX_LINES_OF_OTHER);
	}
    }
}

void
other_steps_print (const json_t *steps)
{
  const json_t *likeliest = json_array_get (steps, 0);
  if (!likeliest || standing_of (likeliest) == STANDING_PROVED)
    return;
  printf (
    "\nCulprit too: without that pass, the command fails by this one.\n");
  print_step (likeliest, MAX_LINES_OF_OTHER);
}
