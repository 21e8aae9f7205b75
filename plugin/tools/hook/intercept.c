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
#include <sys/stat.h>
#include <unistd.h>

#include "tools/hook/context.h"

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

/* The log is the tool's, and NAME is from our own list.  */

static void
log_other_compile (const struct context *context, const char *name)
{
  int log = open (context->workspace.log, O_WRONLY | O_APPEND);
  if (log < 0)
    return;
  dprintf (log,
	   "{\"format\":1,\"record\":\"unguarded\",\"compiler\":\"%.*s\"}\n",
	   (int) unversioned_length (name), name);
  close (log);
}

/* Become PROGRAM, with the COUNT words of FIRST and then those of REST for its
   argv.  To go on after a failure would be to compile unguarded.  */

static _Noreturn void
become (const char *program, char *const *first, size_t count,
	char *const *rest)
{
  size_t n_rest = 0;
  while (rest[n_rest])
    n_rest++;
  char **argv = calloc (count + n_rest + 1, sizeof *argv);
  if (argv)
    {
      memcpy (argv, first, count * sizeof *argv);
      memcpy (argv + count, rest, n_rest * sizeof *argv);
      exec_unseen (program, argv);
    }
  dprintf (STDERR_FILENO, "phiguard: error: cannot run %s: %s\n", program,
	   strerror (errno));
  _exit (EXIT_FAILURE);
}

/* If the workspace has options for links, start the linker's wrapper PROGRAM
   again with those.  */

static void
add_link_options (const struct context *context, char *program, char **argv)
{
  char option[PATH_MAX + sizeof "@/" LINK_OPTIONS_NAME];
  snprintf (option, sizeof option, "@%s/" LINK_OPTIONS_NAME,
	    context->workspace.root);
  if (strcmp (argv[1], option) != 0 && access (option + 1, F_OK) == 0)
    become (program, (char *[]){ argv[0], option }, 2, argv + 1);
}

/* If the workspace asks for Valgrind, and PROGRAM has been built since, start
   it again under that.  */

static void
run_under_valgrind (const struct context *context, char *program, char **argv)
{
  const char *root = context->workspace.root, *preload = getenv ("LD_PRELOAD");
  char text[PATH_MAX + sizeof "--log-file=/" REPORTS_NAME "/%p"];
  char valgrind[PATH_MAX] = "";
  snprintf (text, sizeof text, "%s/" VALGRIND_NAME, root);
  struct stat asked, built;
  if (lstat (text, &asked) != 0 || stat (program, &built) != 0
      || (built.st_mtime == asked.st_mtime
	    ? built.st_mtim.tv_nsec < asked.st_mtim.tv_nsec
	    : built.st_mtime < asked.st_mtime)
      || (preload && strstr (preload, "vgpreload"))
      || readlink (text, valgrind, sizeof valgrind - 1) < 0)
    return;
  snprintf (text, sizeof text, "--log-file=%s/" REPORTS_NAME "/%%p", root);
  become (valgrind, (char *[]){ valgrind, "-q", text, program }, 4, argv + 1);
}

static void
intercept (const struct context *context, char **argv)
{
  char program[PATH_MAX] = "";
  if (readlink ("/proc/self/exe", program, sizeof program - 1) < 0)
    return;
  run_under_valgrind (context, program, argv);
  if (!argv[1])
    return;

  const char *name = basename (program);
  if (is_gcc_compile (name, argv))
    become (context->launcher,
	    (char *[]){ (char *) context->launcher, program }, 2, argv);
  else if (is_other_compile (name, argv))
    log_other_compile (context, name);
  else if (!strcmp (name, "collect2"))
    add_link_options (context, program, argv);
  /* An sccache that is too old for SCCACHE_NO_CACHE would store our object. */
  else if (!strcmp (basename (argv[0]), "sccache") && !strcmp (name, "sccache")
	   && *argv[1] != '-')
    become ("/usr/bin/env", (char *[]){ "env" }, 1, argv + 1);
}

/* glibc gives a constructor the arguments of main.  */

static __attribute__ ((constructor)) void
start_process (int argc, char **argv)
{
  int initial_errno = errno;
  const struct context *context = current_context ();
  if (context && argc > 0)
    intercept (context, argv);
  errno = initial_errno;
}
