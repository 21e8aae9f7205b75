/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The hook is a library that is preloaded into every process of a guarded
   command.  If the process is one of GCC's compilers proper, it becomes the
   launcher instead, which starts it again with the plugin.

   The driver and all that runs it see no change, so it does not matter how a
   build names its compiler or filters its options.  */

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "tools/hook/context.h"
#include "tools/hook/protocol.h"

static const char *const gcc_programs[]
  = { "cc1",   "cc1plus", "lto1",   "f951",  "cc1obj", "cc1objplus", "d21",
      "gnat1", "go1",	  "cc1gm2", "crab1", "cobol1", "a681",	     NULL };

static const char *const other_compilers[]
  = { "clang", "clang++", "flang", "flang-new", "tcc",	     "pcc",
      "sdcc",  "icc",	  "icpc",  "icx",	"icpx",	     "ifort",
      "ifx",   "nvc",	  "nvc++", "rustc",	"nvfortran", NULL };

static const char *const source_suffixes[]
  = { ".c", ".i",  ".cc", ".cp", ".cpp", ".cxx", ".c++", ".C", ".ii",
      ".m", ".mm", ".f",  ".F",	 ".f90", ".F90", ".rs",	 NULL };

/* Whether the first LENGTH bytes of TEXT are a word of LIST.  */

static bool
is_among (const char *text, size_t length, const char *const *list)
{
  for (; *list; list++)
    if (strlen (*list) == length && !strncmp (text, *list, length))
      return true;
  return false;
}

/* Whether the program NAME, given ARGV, is GCC about to generate code.  Only
   GCC's driver sets COLLECT_GCC.  */

static bool
is_gcc_compile (const char *name, char **argv)
{
  return is_among (name, strlen (name), gcc_programs) && getenv ("COLLECT_GCC")
	 && strcmp (argv[1], "-E") != 0;
}

/* The length of NAME without a version such as "-14".  */

static size_t
unversioned_length (const char *name)
{
  const char *dash = strrchr (name, '-');
  return dash && dash[1] >= '0' && dash[1] <= '9' ? (size_t) (dash - name)
						  : strlen (name);
}

static bool
is_other_compile (const char *name, char **argv)
{
  /* Clang may run itself again, with -cc1.  */
  if (!is_among (name, unversioned_length (name), other_compilers)
      || !strcmp (argv[1], "-cc1"))
    return false;
  bool has_source = false;
  for (char **argument = argv + 1; *argument; argument++)
    {
      if (!strcmp (*argument, "-E"))
	return false;
      const char *suffix = strrchr (*argument, '.');
      has_source
	|= suffix && is_among (suffix, strlen (suffix), source_suffixes);
    }
  return has_source;
}

static void
count_other_compile (const char *workspace, const char *name)
{
  char path[PATH_MAX + sizeof OTHER_COMPILES_NAME];
  snprintf (path, sizeof path, "%s/" OTHER_COMPILES_NAME, workspace);
  int file = open (path, O_WRONLY | O_APPEND | O_CREAT, 0600);
  if (file < 0)
    return;
  dprintf (file, "%s\n", name);
  close (file);
}

/* To go on after a failure would be to compile unguarded.  */

static _Noreturn void
become_launcher (const char *launcher, char *program, int argc, char **argv)
{
  char **arguments = calloc ((size_t) argc + 3, sizeof *arguments);
  if (arguments)
    {
      arguments[0] = (char *) launcher;
      arguments[1] = program;
      memcpy (arguments + 2, argv, (size_t) argc * sizeof *argv);
      execv (launcher, arguments);
    }
  dprintf (STDERR_FILENO, "phiguard: error: cannot run %s: %s\n", launcher,
	   strerror (errno));
  _exit (EXIT_FAILURE);
}

static void
intercept (const struct context *context, int argc, char **argv)
{
  char program[PATH_MAX] = "";
  if (readlink ("/proc/self/exe", program, sizeof program - 1) < 0)
    return;

  const char *name = basename (program);
  if (is_gcc_compile (name, argv))
    become_launcher (context->launcher, program, argc, argv);
  else if (is_other_compile (name, argv))
    count_other_compile (context->workspace, name);
  else if (!strcmp (name, "ccache"))
    {
      /* It cannot tell a guarded compile from a plain one.  */
      setenv ("CCACHE_DISABLE", "1", true);
      unsetenv ("CCACHE_NODISABLE");
    }
}

/* glibc gives a constructor the arguments of main.  */

static __attribute__ ((constructor)) void
start_process (int argc, char **argv)
{
  int initial_errno = errno;
  const struct context *context = current_context ();
  if (context && argc > 1)
    intercept (context, argc, argv);
  errno = initial_errno;
}
