/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Loads phiguard: checks the compiler, reads the options, and hooks in.

   The references to GCC in this plugin are weak, so that it loads into any
   version and can say what is wrong.  Until the versions are known to match,
   it may call nothing but error.  */

#include "gcc/compat/gcc.h"
#include "plugin-version.h"

#include "gcc/files.h"
#include "gcc/passes.h"
#include "gcc/diagnostics.h"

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

/* GCC's own splitting of plugin arguments loses a character for each "=" in a
   value, so read them from the command line.  */

static bool
read_options (const char *plugin_name)
{
  const char *prefix = pg_format (&options.arena, "%s-", plugin_name);
  bool are_valid = true;
  for (unsigned i = 0; i < save_decoded_options_count; i++)
    {
      const cl_decoded_option &option = save_decoded_options[i];
      if (option.opt_index != OPT_fplugin_arg_
	  || strncmp (option.arg, prefix, strlen (prefix)) != 0)
	continue;
      if (const char *problem
	  = pg_parse_option (&options, option.arg + strlen (prefix)))
	{
	  error ("phiguard: %<-fplugin-arg-%s%>: %s", option.arg, problem);
	  are_valid = false;
	}
    }
  return are_valid;
}

/* Whether the driver will stop short of linking.  It puts each of its options
   in single quotes.  */

static bool
is_linked_separately ()
{
  const char *driver_options = getenv ("COLLECT_GCC_OPTIONS");
  return !driver_options || strstr (driver_options, "'-c'")
	 || strstr (driver_options, "'-S'");
}

static void
start_unit (void *, void *)
{
  wrap_passes ();
  /* What is compiled without optimisation is linked without it.  Saying
     nothing then also keeps probes for LTO support, which want silence,
     working.  */
  if (optimize && flag_generate_lto && !in_lto_p && is_linked_separately ())
    inform (UNKNOWN_LOCATION,
	    "phiguard: with %<-flto%>, most of phiopt runs at link time; give "
	    "the link line %<-fplugin%> too, or that code goes unguarded");
}

static void
finish_unit (void *, void *)
{
  print_stats ();
}

} // namespace phiguard

EXPORTED int
plugin_init (plugin_name_args *plugin, plugin_gcc_version *version)
{
  using namespace phiguard;
  static plugin_info info = { PHIGUARD_VERSION, pg_options_help };
  if (!matches_compiler (version) || !read_options (plugin->base_name)
      || !open_files (options))
    return 1;
  register_callback (plugin->base_name, PLUGIN_INFO, NULL, &info);
  register_callback (plugin->base_name, PLUGIN_START_UNIT, start_unit, NULL);
  register_callback (plugin->base_name, PLUGIN_FINISH_UNIT, finish_unit, NULL);
  register_passes (plugin->base_name);
  return 0;
}
