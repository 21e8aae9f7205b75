/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds a compiler's plugin, builds the runner with it, and tries what it can
   compile.  */

#include "tools/hunt/compiler.h"

#include <string.h>

#include "tools/common/message.h"
#include "tools/common/paths.h"
#include "tools/common/plugins.h"
#include "tools/common/runner.h"
#include "tools/hunt/files.h"
#include "tools/hunt/types.h"

enum
{
  SECONDS = 60
};

static void
add_words (GStrvBuilder *builder, const char *const *words)
{
  g_strv_builder_addv (builder, (const char **) words);
}

static struct process_result
run_confined (char **argv, double seconds)
{
  return process_run ((struct process_job){
    (const char *const *) argv, PROCESS_CONFINED, .timeout = seconds });
}

struct process_result
compiler_run (const struct compiler *compiler, const struct dialect *dialect,
	      double seconds, const char *const *const *more)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  g_strv_builder_add (words, compiler->command[0]);
  if (dialect)
    dialect_add_options (dialect, words);
  add_words (words, (const char *const *) compiler->command + 1);
  add_words (words, WORDS ("-Wno-psabi", "-fno-diagnostics-show-caret",
			   "-fdiagnostics-color=never",
			   compiler->warns ? NULL : "-w"));
  for (; *more; more++)
    add_words (words, *more);
  g_auto (GStrv) argv = g_strv_builder_end (words);
  return run_confined (argv, seconds);
}

struct process_result
compiler_launch (const struct compiler *compiler, const char *const *program,
		 double seconds)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  add_words (words, (const char *const *) compiler->launcher);
  add_words (words, program);
  g_auto (GStrv) argv = g_strv_builder_end (words);
  return run_confined (argv, seconds);
}

/* What COMPILER prints for WORDS.  If it fails, print an error and return
 * null.
 */

static char *
ask (const struct compiler *compiler, const char *const *words)
{
  struct process_result result
    = compiler_run (compiler, NULL, SECONDS, LISTS (words));
  if (process_succeeded (result))
    return g_strchomp (result.output);
  if (!process_is_interrupted ())
    message ("error: '%s' does not work:\n%s", compiler->command[0],
	     g_strchomp (result.output));
  g_free (result.output);
  return NULL;
}

/* Set the command of COMPILER, and put what COMMAND has for phiguard in
 *PLUGIN and ARGUMENTS.  */

static void
split_command (struct compiler *compiler, char *const *command,
	       const char **plugin, GStrvBuilder *arguments)
{
  g_autoptr (GStrvBuilder) others = g_strv_builder_new ();
  for (; *command; command++)
    if (g_str_has_prefix (*command, "-fplugin-arg-phiguard-"))
      g_strv_builder_add (arguments, *command);
    else if (g_pattern_match_simple ("-fplugin=*/phiguard.so", *command))
      *plugin = strchr (*command, '=') + 1;
    else if (!g_strv_contains (
	       WORDS ("-fplugin=phiguard", "-fplugin=phiguard.so"), *command))
      g_strv_builder_add (others, *command);
  compiler->command = g_strv_builder_end (others);
}

/* The first of PLUGINS that COMPILER can load, or if IS_FREE one in the usual
   places.  */

static char *
find_plugin (const struct compiler *compiler, const char *const *plugins,
	     bool is_free)
{
  /* A compiler in its build tree needs its -B to answer.  */
  g_autofree char *program = ask (compiler, WORDS ("-print-prog-name=cc1"));
  if (!program)
    return NULL;
  g_autoptr (GString) complaints = g_string_new (NULL);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  for (; *plugins; plugins++)
    {
      g_autofree char *path = absolute_path (*plugins);
      g_strv_builder_add (builder, path);
    }
  g_autofree char *bin = own_folder ();
  g_auto (GStrv) usual
    = plugins_usual_places (compiler->command[0], bin, complaints);
  add_words (builder, is_free ? (const char *const *) usual : NO_WORDS);
  g_auto (GStrv) places = g_strv_builder_end (builder);
  char *plugin = plugins_choose (program, places, complaints);
  if (!plugin)
    message ("error: there is no plugin for '%s'; build one with 'make "
	     "GCC=%s', and give it as "
	     "-fplugin=FILE among its options%s",
	     compiler->command[0], compiler->command[0], complaints->str);
  return plugin;
}

/* Whether COMPILER builds TEXT, a file called NAME, with OPTIONS; and whether
   that runs, if it has a runner.  Leave its messages in *OUTPUT.  */

static bool
can_build (const struct compiler *compiler, const char *folder,
	   const char *name, const char *text, const char *const *options,
	   char **output)
{
  g_autofree char *source = write_file (folder, name, text);
  g_autofree char *program = g_build_filename (folder, "probe", NULL);
  struct process_result result = compiler_run (
    compiler, NULL, SECONDS,
    LISTS (WORDS ("-x", g_str_has_suffix (name, ".c") ? "c" : "c++", source,
		  "-x", "none", "-o", program),
	   options, compiler->runner ? NO_WORDS : WORDS ("-S")));
  if (process_succeeded (result) && compiler->runner)
    {
      g_free (result.output);
      result = compiler_launch (compiler, WORDS (program), SECONDS);
    }
  g_free (*output);
  *output = result.output;
  return process_succeeded (result);
}

unsigned
compiler_find_abilities (const struct compiler *compiler, const char *folder)
{
  static const struct
  {
    unsigned ability;
    const char *name, *text, *options[4];
  } probes[] = {
    { NEED_INT128, "p.c", "__int128 x;", { NULL } },
    { NEED_BITINT, "p.c", "_BitInt (200) x;", { NULL } },
    { NEED_SEGMENT, "p.c", "extern __seg_gs int x;", { NULL } },
    { CAN_USE_X87, "p.c", "", { "-mfpmath=387" } },
    { CAN_COUNT_ZEROS,
      "p.c",
      "__attribute__ ((constructor)) void f (void)"
      "{ volatile int x = 0; if (__builtin_ia32_lzcnt_u32 (x) != 32) "
      "__builtin_trap (); }",
      { "-mlzcnt", "-mbmi", "-mpopcnt" } },
    { NEED_CXX, "p.cc", "void f () { throw 1; }", { "-lstdc++" } },
    { NEED_SPACESHIP,
      "p.cc",
      "#include <compare>\nauto x = 1 <=> 2;",
      { "-std=gnu++20" } },
  };
  unsigned abilities = 0;
  g_autofree char *output = NULL;
  for (unsigned i = 0; i < G_N_ELEMENTS (probes); i++)
    {
      g_autofree char *text = g_strconcat (
	probes[i].text, "\nint main (void) { return 0; }\n", NULL);
      if (can_build (compiler, folder, probes[i].name, text, probes[i].options,
		     &output))
	abilities |= probes[i].ability;
    }
  if (can_build (
	compiler, folder, "p.c", "int main (void) { return 0; }\n",
	WORDS (compiler->guard[0], "-fplugin-arg-phiguard-stop-after=phiopt2"),
	&output))
    abilities |= CAN_STOP_EARLY;
  return abilities & NEED_CXX ? abilities : abilities & ~NEED_SPACESHIP;
}

/* Return false if the user asked for programs to be run, and they cannot be.
 */

static bool
build_runner (struct compiler *compiler, const char *folder)
{
  compiler->launcher = runner_emulator ();
  if (!compiler->launcher)
    return false;
  bool is_asked = *compiler->launcher;

  g_free (write_file (folder, "harness.h", runner_harness_h ()));
  g_free (write_file (folder, "trial.h", runner_trial_h ()));
  g_autofree char *text = runner_source ();
  g_autofree char *source = write_file (folder, "runner.c", text);
  compiler->runner = g_build_filename (folder, "runner.o", NULL);
  struct process_result result = compiler_run (
    compiler, NULL, SECONDS,
    LISTS (WORDS (RUNNER_OPTIONS, "-c", source, "-o", compiler->runner)));
  g_autofree char *output = result.output;
  if (process_succeeded (result)
      && can_build (compiler, folder, "p.c", "int main (void) { return 0; }\n",
		    NO_WORDS, &output))
    return true;
  g_clear_pointer (&compiler->runner, g_free);
  if (!process_is_interrupted ())
    message (
      is_asked
	? "error: PHIGUARD_RUNNER cannot run the programs of '%s':\n%s"
	: "the programs of '%s' do not run here, so only verdicts count; "
	  "PHIGUARD_RUNNER can name an emulator:\n%s",
      compiler->command[0], g_strchomp (output));
  return !is_asked;
}

/* Whether COMPILER works with OPTIONS; if not, print an error.  */

static bool
can_compile (const struct compiler *compiler, const char *folder,
	     const char *const *options)
{
  g_autofree char *output = NULL;
  bool works = can_build (
    compiler, folder, "p.c",
    "int needs_gnu99 (void) { for (int i = 0;;) return ({ i; }); }\n", options,
    &output);
  if (!works && !process_is_interrupted ())
    message ("error: '%s' does not work with these options:\n%s",
	     compiler->command[0], g_strchomp (output));
  return works;
}

bool
compiler_open (struct compiler *compiler, char *const *command,
	       const char *const *plugins, bool is_free, const char *passes,
	       const char *folder)
{
  const char *own = NULL;
  g_autoptr (GStrvBuilder) arguments = g_strv_builder_new ();
  split_command (compiler, command, &own, arguments);
  g_auto (GStrv) given = g_strv_builder_end (arguments);
  if (!can_compile (compiler, folder, NO_WORDS))
    return false;
  g_autofree char *plugin
    = find_plugin (compiler, own ? WORDS (own) : plugins, is_free && !own);
  if (!plugin)
    return false;

  g_autofree char *load = g_strconcat ("-fplugin=", plugin, NULL);
  g_autofree char *pick
    = passes ? g_strconcat ("-fplugin-arg-phiguard-passes=", passes, NULL)
	     : NULL;
  add_words (arguments, WORDS (load, pick));
  add_words (arguments, (const char *const *) given);
  compiler->guard = g_strv_builder_end (arguments);

  if (!can_compile (compiler, folder, (const char *const *) compiler->guard))
    return false;
  compiler->version = ask (compiler, WORDS ("--version"));
  compiler->machine = ask (compiler, WORDS ("-dumpmachine"));
  if (!compiler->version || !compiler->machine
      || !build_runner (compiler, folder))
    return false;
  compiler->version[strcspn (compiler->version, "\n")] = '\0';
  return true;
}
