/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keeps the hook in the environment of the programs that a process starts.
   SCons and "env -i" start them with a fresh one, and some builds set
   LD_PRELOAD for their own ends.

   These functions may be called after vfork, so they use only the stack.  */

#include <dlfcn.h>
#include <spawn.h>
#include <stdbool.h>
#include <string.h>
#include <unistd.h>

#include "tools/hook/context.h"
#include "tools/hook/protocol.h"

#define EXPORTED __attribute__ ((visibility ("default")))
#define PRELOAD_PREFIX "LD_PRELOAD="
#define WORKSPACE_PREFIX WORKSPACE_VARIABLE "="

static __typeof__ (execve) *next_execve, *next_execvpe;
static __typeof__ (posix_spawn) *next_spawn, *next_spawnp;

/* A call of one of those functions, but for its environment.  */
struct call
{
  __typeof__ (execve) **exec;
  __typeof__ (posix_spawn) **spawn;
  const char *program;
  char *const *argv;
  pid_t *child;
  const posix_spawn_file_actions_t *actions;
  const posix_spawnattr_t *attributes;
};

static __attribute__ ((constructor)) void
find_functions (void)
{
  next_execve = dlsym (RTLD_NEXT, "execve");
  next_execvpe = dlsym (RTLD_NEXT, "execvpe");
  next_spawn = dlsym (RTLD_NEXT, "posix_spawn");
  next_spawnp = dlsym (RTLD_NEXT, "posix_spawnp");
}

static int
make_call (const struct call *call, char *const *environment)
{
  /* Another library's constructor may come before ours.  */
  if (!next_spawnp)
    find_functions ();
  if (call->exec)
    return (*call->exec) (call->program, call->argv, environment);
  return (*call->spawn) (call->child, call->program, call->actions,
			 call->attributes, call->argv, environment);
}

/* The value in ENTRY, if that starts with PREFIX; otherwise OTHER.  */

static const char *
value_or (const char *entry, const char *prefix, const char *other)
{
  size_t length = strlen (prefix);
  return strncmp (entry, prefix, length) ? other : entry + length;
}

static int
make_hooked_call (const struct call *call, char *const *environment)
{
  const struct context *context = current_context ();
  if (!context)
    return make_call (call, environment);

  const char *preload = "", *workspace = NULL;
  size_t count = 0;
  for (; environment && environment[count]; count++)
    {
      preload = value_or (environment[count], PRELOAD_PREFIX, preload);
      workspace = value_or (environment[count], WORKSPACE_PREFIX, workspace);
    }
  bool has_hook = strstr (preload, context->hook) != NULL;
  if (workspace && (has_hook || !*workspace))
    return make_call (call, environment);

  char new_preload[sizeof PRELOAD_PREFIX ":" + strlen (preload)
		   + strlen (context->hook)];
  char *end = stpcpy (stpcpy (new_preload, PRELOAD_PREFIX), preload);
  if (!has_hook)
    stpcpy (stpcpy (end, *preload ? ":" : ""), context->hook);
  char new_workspace[sizeof WORKSPACE_PREFIX + strlen (context->workspace)];
  stpcpy (stpcpy (new_workspace, WORKSPACE_PREFIX), context->workspace);

  char *hooked[count + 3], **next = hooked;
  for (size_t i = 0; i < count; i++)
    if (!value_or (environment[i], PRELOAD_PREFIX, NULL))
      *next++ = environment[i];
  *next++ = new_preload;
  if (!workspace)
    *next++ = new_workspace;
  *next = NULL;
  return make_call (call, hooked);
}

EXPORTED int
execve (const char *path, char *const argv[], char *const envp[])
{
  struct call call = { .exec = &next_execve, .program = path, .argv = argv };
  return make_hooked_call (&call, envp);
}

EXPORTED int
execv (const char *path, char *const argv[])
{
  return execve (path, argv, environ);
}

EXPORTED int
execvpe (const char *file, char *const argv[], char *const envp[])
{
  struct call call = { .exec = &next_execvpe, .program = file, .argv = argv };
  return make_hooked_call (&call, envp);
}

EXPORTED int
execvp (const char *file, char *const argv[])
{
  return execvpe (file, argv, environ);
}

/* clang-tidy does not see that PID is written through the struct.
   NOLINTBEGIN(readability-non-const-parameter) */

EXPORTED int
posix_spawn (pid_t *pid, const char *path,
	     const posix_spawn_file_actions_t *file_actions,
	     const posix_spawnattr_t *attrp, char *const argv[],
	     char *const envp[])
{
  struct call call
    = { NULL, &next_spawn, path, argv, pid, file_actions, attrp };
  return make_hooked_call (&call, envp);
}

EXPORTED int
posix_spawnp (pid_t *pid, const char *file,
	      const posix_spawn_file_actions_t *file_actions,
	      const posix_spawnattr_t *attrp, char *const argv[],
	      char *const envp[])
{
  struct call call
    = { NULL, &next_spawnp, file, argv, pid, file_actions, attrp };
  return make_hooked_call (&call, envp);
}

/* NOLINTEND(readability-non-const-parameter) */
