/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The command line of phiguard-run.  The plugin's own parser checks the
   plugin's options, so that a mistake stops the build before it starts.  */

#include "tools/run/command-line.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/policy/options.h"
#include "tools/common/message.h"
#include "tools/common/paths.h"

static const char help[]
  = "Usage: phiguard-run [OPTION]... -- COMMAND [ARGUMENT]...\n"
    "Run COMMAND with phiguard loaded into every GCC that it starts.  At the "
    "end, say\n"
    "how many units were guarded, what was found, and what went unchecked.\n"
    "\n"
    "  --passes=LIST    guard these passes, such as all or default,sink\n"
    "  --action=ACTION  veto (the default), report or error\n"
    "  --unproved=WHAT  veto (the default) or keep\n"
    "  --log=FILE       append the records of all compiles to FILE\n"
    "  --graph=DIR      draw each finding into DIR, for Graphviz\n"
    "  --off=FILE:LINE  keep the passes away from that line; may be repeated\n"
    "  --plugin=FILE    try this phiguard.so first; may be repeated\n"
    "  --help           print this help, and exit\n"
    "  --version        print the version, and exit\n"
    "\n"
    "Any other -fplugin-arg-phiguard-OPTION may be given as --OPTION too.\n"
    "The exit status is that of COMMAND; or 125 for trouble before it starts, "
    "126 if\n"
    "it cannot be run, and 127 if it is not found.\n";

static _Noreturn void
reject (const char *option, const char *problem)
{
  message ("error: %s: %s", option, problem);
  fputs ("Try 'phiguard-run --help' for more information.\n", stderr);
  exit (STATUS_TROUBLE);
}

static bool
is_readable (const char *file)
{
  return access (file, R_OK) == 0;
}

static bool
can_append (const char *log)
{
  /* The descriptor stays open, or the reader of a pipe would see its end.  */
  return open (log, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666) >= 0;
}

static bool
can_hold_graphs (const char *folder)
{
  return g_mkdir_with_parents (folder, 0777) == 0
	 && access (folder, W_OK) == 0;
}

/* The path that is OPTION's value, which must pass IS_USABLE.  It is made
   absolute, since a build changes folders.  */

static char *
path_in (const char *option, bool (*is_usable) (const char *))
{
  const char *path = strchr (option, '=') + 1;
  if (!is_usable (path))
    reject (option, g_strerror (errno));
  return absolute_path (path);
}

/* The plugin's argument for OPTION, which starts with "--".  */

static char *
plugin_argument (const char *option)
{
  struct pg_options parsed = { 0 };
  const char *problem = pg_parse_option (&parsed, option + 2);
  if (problem)
    reject (option, problem);
  if (parsed.tool_logs.length)
    reject (option, "phiguard-run needs this for itself; use --log");

  const char *key = parsed.log ? "log" : "graph";
  g_autofree char *path = parsed.log	 ? path_in (option, can_append)
			  : parsed.graph ? path_in (option, can_hold_graphs)
					 : NULL;
  pg_free_options (&parsed);
  return path ? g_strjoin ("=", key, path, NULL) : g_strdup (option + 2);
}

char **
command_line_parse (char **argv, struct settings *settings)
{
  GPtrArray *plugins = g_ptr_array_new ();
  GPtrArray *arguments = g_ptr_array_new ();
  for (argv++; *argv && **argv == '-'; argv++)
    {
      const char *option = *argv;
      if (g_str_equal (option, "--"))
	{
	  argv++;
	  break;
	}
      if (g_str_equal (option, "--help"))
	{
	  fputs (help, stdout);
	  exit (EXIT_SUCCESS);
	}
      if (g_str_equal (option, "--version"))
	{
	  puts ("phiguard-run " PHIGUARD_VERSION);
	  exit (EXIT_SUCCESS);
	}
      if (g_str_has_prefix (option, "--plugin="))
	g_ptr_array_add (plugins, path_in (option, is_readable));
      else if (g_str_equal (option, "--plugin"))
	reject (option, "give the file as --plugin=FILE");
      else if (g_str_has_prefix (option, "--"))
	g_ptr_array_add (arguments, plugin_argument (option));
      else
	reject (option, "unknown option");
    }
  if (!*argv)
    reject ("no command to run", "give it after --");

  g_ptr_array_add (plugins, NULL);
  g_ptr_array_add (arguments, NULL);
  *settings = (struct settings){
    .bin = own_folder (),
    .plugins = (char **) g_ptr_array_free (plugins, FALSE),
    .arguments = (char **) g_ptr_array_free (arguments, FALSE),
    .trial = g_new0 (char *, 1),
    .flags = g_new0 (char *, 1),
  };
  return argv;
}
