/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Loads phiguard: checks the compiler, reads the options, and hooks in.

   The references to GCC in this plugin are weak, so that it loads into any
   version and can say what is wrong.  Until the versions are known to match,
   it may call nothing but error.  */

#include "gcc/run/compat.h"
#include "plugin-version.h"

#include "gcc/arguments.h"
#include "gcc/files.h"
#include "gcc/gates.h"
#include "gcc/lower/doubtful-ranges.h"
#include "gcc/lto.h"
#include "gcc/passes.h"
#include "gcc/diagnostics.h"
#include "gcc/run/crash.h"
#include "gcc/unit.h"

#define EXPORTED __attribute__ ((visibility ("default")))

EXPORTED int plugin_is_GPL_compatible;

namespace phiguard
{

/* The word of VERSION's configure line that starts with OPTION, or "".  */

static const char *
configured (const plugin_gcc_version *version, const char *option)
{
  const char *word = strstr (version->configuration_arguments, option);
  return word ? pg_format (&options.arena, " %.*s",
			   static_cast<int> (strcspn (word, " ")), word)
	      : "";
}

/* What must agree between two compilers for one plugin to serve both.  The
   rest of the configure line need not: some packages relocate the prefix in
   the compiler but not in its headers.  */

static const char *
identify (const plugin_gcc_version *version)
{
  return pg_format (&options.arena, "%s (%s%s%s%s%s)", version->basever,
		    version->datestamp, *version->revision ? " " : "",
		    version->revision, configured (version, "--target="),
		    configured (version, "--enable-checking"));
}

static bool
matches_compiler (const plugin_gcc_version *running)
{
  if (!strcmp (identify (running), identify (&gcc_version)))
    return true;
  error ("phiguard: this plugin was built for GCC %s, but this is GCC %s; "
	 "rebuild it with %qs",
	 identify (&gcc_version), identify (running),
	 "make GCC=<this compiler>");
  return false;
}

static bool has_started;

static void
start_unit (void *, void *)
{
  has_started = true;
  /* sink drops exceptions, and each that must be kept costs a veto.  Some
     front ends set these flags only after the plugin's start.  */
  if (!options.passes && flag_exceptions
      && (flag_non_call_exceptions || !flag_delete_dead_exceptions))
    options.passes = pg_passes_on_with_any_flags ();
  wrap_passes (pg_guarded_passes (&options));
}

/* Unlike PLUGIN_FINISH_UNIT, its event comes after an error too.  */

static void
finish ()
{
  /* A search takes a compile with no unit record to have crashed.  */
  if (has_started && has_log ()
      && (is_searching_passes () || !(flag_syntax_only || flag_wpa)))
    log_unit (gcc_version.basever);
}

} // namespace phiguard

EXPORTED int
plugin_init (plugin_name_args *plugin, plugin_gcc_version *version)
{
  using namespace phiguard;
  static plugin_info info = { PHIGUARD_VERSION, pg_options_help };
  if (!matches_compiler (version) || !read_arguments (plugin->base_name)
      || !open_files (options))
    return 1;
  register_callback (plugin->base_name, PLUGIN_INFO, NULL, &info);
  register_callback (plugin->base_name, PLUGIN_START_UNIT, start_unit, NULL);
  register_callback (plugin->base_name, PLUGIN_FINISH_UNIT,
		     as_callback<print_stats>, NULL);
  register_callback (plugin->base_name, PLUGIN_FINISH, as_callback<finish>,
		     NULL);
  /* A link adopts the others if any of its compiles guarded them.  */
  if (!options.passes && strcmp (lang_hooks.name, "GNU GIMPLE") == 0)
    options.passes = pg_passes_on_with_any_flags ();
  register_passes (pg_guarded_passes (&options));
  /* Before GCC 14, its own options cannot name a plugin's pass.  */
  if (options.dump)
    g->get_dumps ()->dump_switch_p (options.dump);
  watch_for_assumptions (plugin->base_name);
  protect_bytecode (plugin->base_name);
  if (is_searching_passes ())
    take_over_gates (plugin->base_name);
  if (options.bisect && options.tool_logs.length)
    options.note_site = note_searched_site;
  hide_arguments (plugin->base_name);
  return 0;
}
