/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Puts the plugin on a compiler's command line.  */

#include "tools/launch/compile.h"

#include <string.h>

#define ARGUMENT_PREFIX "-fplugin-arg-phiguard-"
/* Before GCC 14, the compiler rejects this before it loads a plugin.  */
#define DUMP_OPTION "-fdump-tree-phiguard"

/* Whether the build's own OPTION gives way to ours.  GCC refuses two plugins
   of one name.  */

static bool
gives_way (const char *option, const struct settings *settings)
{
  if (g_str_has_prefix (option, "-fplugin="))
    {
      const char *name = basename (option + strlen ("-fplugin="));
      return g_str_equal (name, "phiguard")
	     || g_str_equal (name, "phiguard.so");
    }
  return settings->is_search && g_str_has_prefix (option, ARGUMENT_PREFIX)
	 && !g_str_has_prefix (option, ARGUMENT_PREFIX "off=");
}

static void
add_arguments (GPtrArray *argv, char *const *arguments)
{
  for (; *arguments; arguments++)
    g_ptr_array_add (argv, g_strconcat (ARGUMENT_PREFIX, *arguments, NULL));
}

/* The plugin must precede its arguments.  Ours come last, so that they
   override the build's.  */

char **
guarded_argv (const struct compile *compile, char *const *arguments,
	      const char *log)
{
  const struct settings *settings = &compile->settings;
  GPtrArray *argv = g_ptr_array_new ();
  g_ptr_array_add (argv, compile->argv[0]);
  g_ptr_array_add (argv, g_strconcat ("-fplugin=", compile->plugin, NULL));
  for (char **option = compile->argv + 1; *option; option++)
    if (g_str_has_prefix (*option, DUMP_OPTION))
      g_ptr_array_add (argv,
		       g_strconcat (ARGUMENT_PREFIX "dump=",
				    *option + strlen (DUMP_OPTION), NULL));
    else if (!gives_way (*option, settings))
      g_ptr_array_add (argv, *option);
  for (char **flag = settings->flags; *flag; flag++)
    g_ptr_array_add (argv, *flag);
  add_arguments (argv, arguments);
  add_arguments (argv, settings->arguments);
  g_ptr_array_add (argv, g_strconcat (ARGUMENT_PREFIX "tool-log=", log, NULL));
  g_ptr_array_add (argv, NULL);
  return (char **) g_ptr_array_free (argv, FALSE);
}
