/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keeps the hook in the environment of the programs that a process starts.
   SCons and "env -i" start them with a fresh one, and some builds set
   LD_PRELOAD for their own ends.  Within the C library, one way to start a
   program does not call another through the loader, so each is wrapped.

   The exec functions may be called after vfork, so they use only the stack. */

#include <alloca.h>
#include <dlfcn.h>
#include <spawn.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "tools/hook/context.h"

#define EXPORTED __attribute__ ((visibility ("default")))
#define COUNT(ARRAY) (sizeof (ARRAY) / sizeof *(ARRAY))
#define PRELOAD_PREFIX "LD_PRELOAD="

/* clang-format off */
#define WRAPPED(F)                                                            \
  F (execve) F (execvpe) F (fexecve) F (posix_spawn) F (posix_spawnp)         \
  F (system) F (popen)
/* clang-format on */

static struct
{
#define DECLARE(NAME) __typeof__ (NAME) *(NAME);
  WRAPPED (DECLARE)
  int (*execveat) (int, const char *, char *const[], char *const[], int);
} next;

static const char *const cache_settings[] = { CACHE_SETTINGS };

/* Another library's constructor may come before this one.  */

static __attribute__ ((constructor)) void
find_functions (void)
{
  if (next.execve)
    return;
#define FIND(NAME) next.NAME = dlsym (RTLD_NEXT, #NAME);
  FIND (execveat)
  WRAPPED (FIND)
}

/* Whether ENTRY of an environment sets the variable that MODEL does.  */

static bool
sets_same_variable (const char *entry, const char *model)
{
  return !strncmp (entry, model, strcspn (model, "=") + 1);
}

/* The value in ENVIRONMENT of the variable that MODEL sets, or null.  */

static const char *
look_up (char *const *environment, const char *model)
{
  for (; environment && *environment; environment++)
    if (sets_same_variable (*environment, model))
      return strchr (*environment, '=') + 1;
  return NULL;
}

static bool
is_replaced (const char *entry)
{
  for (size_t i = 0; i < COUNT (cache_settings); i++)
    if (sets_same_variable (entry, cache_settings[i]))
      return true;
  return sets_same_variable (entry, PRELOAD_PREFIX)
	 || sets_same_variable (entry, CACHE_OVERRIDE "=");
}

/* The most entries that add_hook makes of ENVIRONMENT, with the null one.  */

static size_t
count_entries (char *const *environment)
{
  size_t count = 0;
  while (environment && environment[count])
    count++;
  return count + COUNT (cache_settings) + 3;
}

static size_t
room_for (char *const *environment)
{
  const char *preload = look_up (environment, PRELOAD_PREFIX);
  const struct context *context = current_context ();
  return count_entries (environment) * sizeof (char *)
	 + sizeof PRELOAD_PREFIX ":" + (preload ? strlen (preload) : 0)
	 + (context ? strlen (context->hook) : 0);
}

/* ENVIRONMENT as a guarded command needs it, made in ROOM if need be.  The
   first two entries are then those that load the hook.  */

static char *const *
add_hook (char *const *environment, char **room)
{
  find_functions ();
  const struct context *context = current_context ();
  const char *workspace = look_up (environment, WORKSPACE_VARIABLE "=");
  if (!context || (workspace && !*workspace))
    return environment;

  const char *preload = look_up (environment, PRELOAD_PREFIX);
  char **entry = room;
  *entry = (char *) (room + count_entries (environment));
  char *end
    = stpcpy (stpcpy (*entry++, PRELOAD_PREFIX), preload ? preload : "");
  if (!preload || !strstr (preload, context->hook))
    stpcpy (stpcpy (end, preload && *preload ? ":" : ""), context->hook);
  *entry++ = (char *) (workspace ? workspace - sizeof WORKSPACE_VARIABLE
				 : context->variable);
  for (size_t i = 0; i < COUNT (cache_settings); i++)
    *entry++ = (char *) cache_settings[i];
  for (; environment && *environment; environment++)
    if (!is_replaced (*environment) && *environment != room[1])
      *entry++ = *environment;
  *entry = NULL;
  return room;
}

#define ADD_HOOK(ENVIRONMENT)                                                 \
  char **room = alloca (room_for (ENVIRONMENT));                              \
  char *const *hooked = add_hook (ENVIRONMENT, room)

EXPORTED int
execve (const char *path, char *const argv[], char *const envp[])
{
  ADD_HOOK (envp);
  return next.execve (path, argv, hooked);
}

EXPORTED int
execvpe (const char *file, char *const argv[], char *const envp[])
{
  ADD_HOOK (envp);
  return next.execvpe (file, argv, hooked);
}

EXPORTED int
fexecve (int fd, char *const argv[], char *const envp[])
{
  ADD_HOOK (envp);
  return next.fexecve (fd, argv, hooked);
}

#if __GLIBC_PREREQ(2, 34)
EXPORTED int
execveat (int fd, const char *path, char *const argv[], char *const envp[],
	  int flags)
{
  ADD_HOOK (envp);
  return next.execveat (fd, path, argv, hooked, flags);
}
#endif

EXPORTED int
posix_spawn (pid_t *pid, const char *path,
	     const posix_spawn_file_actions_t *file_actions,
	     const posix_spawnattr_t *attrp, char *const argv[],
	     char *const envp[])
{
  ADD_HOOK (envp);
  return next.posix_spawn (pid, path, file_actions, attrp, argv, hooked);
}

EXPORTED int
posix_spawnp (pid_t *pid, const char *file,
	      const posix_spawn_file_actions_t *file_actions,
	      const posix_spawnattr_t *attrp, char *const argv[],
	      char *const envp[])
{
  ADD_HOOK (envp);
  return next.posix_spawnp (pid, file, file_actions, attrp, argv, hooked);
}

EXPORTED int
execv (const char *path, char *const argv[])
{
  return execve (path, argv, environ);
}

EXPORTED int
execvp (const char *file, char *const argv[])
{
  return execvpe (file, argv, environ);
}

/* Have EXEC run PROGRAM with FIRST and the REST of the arguments.  If it
   HAS_ENVIRONMENT, that comes after them.  */

static int
exec_list (__typeof__ (execve) *exec, const char *program, const char *first,
	   va_list rest, bool has_environment)
{
  va_list copy;
  va_copy (copy, rest);
  size_t count = 1;
  for (const char *word = first; word; word = va_arg (copy, const char *))
    count++;
  va_end (copy);
  char *argv[count];
  for (size_t i = 0; i < count; i++)
    argv[i] = i ? va_arg (rest, char *) : (char *) first;
  return exec (program, argv,
	       has_environment ? va_arg (rest, char **) : environ);
}

#define EXEC_LIST(EXEC, PROGRAM, HAS_ENVIRONMENT)                             \
  va_list rest;                                                               \
  va_start (rest, arg);                                                       \
  int result = exec_list (EXEC, PROGRAM, arg, rest, HAS_ENVIRONMENT);         \
  va_end (rest);                                                              \
  return result

EXPORTED int
execl (const char *path, const char *arg, ...)
{
  EXEC_LIST (execve, path, false);
}

EXPORTED int
execle (const char *path, const char *arg, ...)
{
  EXEC_LIST (execve, path, true);
}

EXPORTED int
execlp (const char *file, const char *arg, ...)
{
  EXEC_LIST (execvpe, file, false);
}

static void
put_quoted (const char *word, FILE *out)
{
  fputs (" '", out);
  for (; *word; word++)
    fprintf (out, *word == '\'' ? "'\\'%c" : "%c", *word);
  fputc ('\'', out);
}

/* These two take no environment, and other threads may be reading ours.  So if
   that lacks the hook, return a command that has the shell start again with
   it, and then run COMMAND.  Otherwise return null.  */

static char *
wrap_command (const char *command)
{
  ADD_HOOK (environ);
  const char *preload = getenv ("LD_PRELOAD");
  if (!command || hooked != room
      || (preload && !strcmp (preload, room[0] + strlen (PRELOAD_PREFIX))
	  && getenv (WORKSPACE_VARIABLE)))
    return NULL;
  char *text;
  size_t length;
  FILE *out = open_memstream (&text, &length);
  /* To go on would be to compile unguarded.  */
  if (!out)
    abort ();
  fputs ("export", out);
  put_quoted (room[0], out);
  put_quoted (room[1], out);
  fputs ("; exec /bin/sh -c --", out);
  put_quoted (command, out);
  fputs (" sh", out);
  fclose (out);
  return text;
}

EXPORTED int
system (const char *command)
{
  char *wrapped = wrap_command (command);
  int status = next.system (wrapped ? wrapped : command);
  free (wrapped);
  return status;
}

EXPORTED FILE *
popen (const char *command, const char *modes)
{
  char *wrapped = wrap_command (command);
  FILE *stream = next.popen (wrapped ? wrapped : command, modes);
  free (wrapped);
  return stream;
}
