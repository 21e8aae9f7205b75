/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The temporary folder through which a tool loads the plugin into every GCC
   that a command starts.  */

#include "tools/common/workspace.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tools/common/message.h"
#include "tools/common/paths.h"
#include "tools/common/process.h"
#include "tools/hook/protocol.h"

/* What ends a path in LD_PRELOAD.  */
#define PRELOAD_SEPARATORS " :"

/* The folder of the hook and the launcher: the tools' own in a build, and
   libexec once installed.  */

static char *
find_helpers (void)
{
  static const char *const places[] = { ".", "../libexec/phiguard" };
  g_autofree char *bin = own_folder ();
  for (unsigned i = 0; i < G_N_ELEMENTS (places); i++)
    {
      g_autofree char *folder = g_canonicalize_filename (places[i], bin);
      g_autofree char *path = g_build_filename (folder, LAUNCHER_NAME, NULL);
      if (g_file_test (path, G_FILE_TEST_IS_EXECUTABLE))
	return g_steal_pointer (&folder);
    }
  message ("error: there is no %s/%s/" LAUNCHER_NAME
	   "; install phiguard again",
	   bin, places[1]);
  return NULL;
}

/* The path by which other processes reach what we have open as DESCRIPTOR.  */

static char *
path_of_descriptor (int descriptor)
{
  return g_strdup_printf ("/proc/%d/fd/%d", getpid (), descriptor);
}

/* A path of the hook that LD_PRELOAD can hold.  */

static char *
reach_hook (void)
{
  g_autofree char *folder = find_helpers ();
  if (!folder)
    return NULL;
  g_autofree char *alias
    = strpbrk (folder, PRELOAD_SEPARATORS)
	? path_of_descriptor (open (folder, O_PATH | O_CLOEXEC))
	: NULL;
  return g_build_filename (alias ? alias : folder, HOOK_NAME, NULL);
}

char *
workspace_path (const struct workspace *workspace, const char *name)
{
  return g_build_filename (workspace->root, name, NULL);
}

struct workspace *
workspace_create (void)
{
  g_autofree char *hook = reach_hook ();
  if (!hook)
    return NULL;
  g_autofree char *parent = g_canonicalize_filename (g_get_tmp_dir (), NULL);
  g_autofree char *root = g_build_filename (parent, "phiguard-XXXXXX", NULL);
  g_autofree char *path
    = g_mkdtemp (root) ? g_build_filename (root, LOG_NAME, NULL) : NULL;
  FILE *log = path ? fopen (path, "a+e") : NULL;
  if (!log)
    {
      message ("error: cannot create a folder in %s: %s", parent,
	       g_strerror (errno));
      rmdir (root);
      return NULL;
    }
  struct workspace *workspace = g_new (struct workspace, 1);
  *workspace = (struct workspace){ g_steal_pointer (&root),
				   g_steal_pointer (&hook), log };
  return workspace;
}

void
workspace_remove (struct workspace *workspace)
{
  remove_tree (workspace->root);
  fclose (workspace->log);
  g_free (workspace->root);
  g_free (workspace->hook);
  g_free (workspace);
}

bool
workspace_ensure (const struct workspace *workspace, const char *name)
{
  g_autofree char *path = workspace_path (workspace, name);
  if (mkdir (path, S_IRWXU) == 0 || errno == EEXIST)
    return true;
  message ("error: cannot create %s: %s", path, g_strerror (errno));
  return false;
}

void
workspace_drop (const struct workspace *workspace, const char *name)
{
  g_autofree char *path = workspace_path (workspace, name);
  remove_tree (path);
}

bool
workspace_write (const struct workspace *workspace, const char *name,
		 const char *text)
{
  g_autofree char *path = workspace_path (workspace, name);
  g_autoptr (GError) error = NULL;
  if (!write_quickly (path, text, S_IRUSR, &error))
    message ("error: %s", error->message);
  return !error;
}

bool
workspace_prepare (const struct workspace *workspace,
		   const struct settings *settings)
{
  g_autofree char *line = settings_spell (settings);
  rewind (workspace->log);
  if (ftruncate (fileno (workspace->log), 0) == 0
      && fputs (line, workspace->log) != EOF && fflush (workspace->log) == 0)
    return workspace_ensure (workspace, CHOICES_NAME);
  message ("error: cannot write to %s: %s", workspace->root,
	   g_strerror (errno));
  return false;
}

/* Put ITEM last in the list VARIABLE of ENVIRONMENT, unless it is there.  */

static char **
append (char **environment, const char *variable, const char *item,
	const char *separator)
{
  const char *old = g_environ_getenv (environment, variable);
  if (old && strstr (old, item))
    return environment;
  g_autofree char *list
    = old && *old ? g_strconcat (old, separator, item, NULL) : g_strdup (item);
  return g_environ_setenv (environment, variable, list, TRUE);
}

char **
workspace_environment (const struct workspace *workspace)
{
  g_autofree char *log = path_of_descriptor (fileno (workspace->log));
  g_autofree char *address = g_strconcat (log, ":", workspace->root, NULL);
  char **environment
    = g_environ_setenv (g_get_environ (), WORKSPACE_VARIABLE, address, TRUE);
  for (const char *const *entry = WORDS (CACHE_SETTINGS); *entry; entry++)
    {
      g_auto (GStrv) parts = g_strsplit (*entry, "=", 2);
      environment = g_environ_setenv (environment, parts[0], parts[1], TRUE);
    }
  environment = g_environ_unsetenv (environment, CACHE_OVERRIDE);
  environment = append (environment, "LD_PRELOAD", workspace->hook, ":");
  /* For a program whose own defaults hide those of hook/asan.c.  */
  environment
    = append (environment, "ASAN_OPTIONS", "verify_asan_link_order=0", ":");
  /* The loader of an emulated program would complain of the hook.  */
  return append (environment, "QEMU_UNSET_ENV", "LD_PRELOAD", ",");
}

void
workspace_read_log (const struct workspace *workspace,
		    struct log_reader *reader)
{
  rewind (workspace->log);
  if (fscanf (workspace->log, "%*s") != EOF)
    records_read (reader, workspace->log, NULL);
}

static void
take_refusal (void *messages, json_t *record)
{
  if (record_has (record, "record", "refusal"))
    json_object_set_new (messages, record_text (record, "message"),
			 json_null ());
}

bool
workspace_report_refusals (const struct workspace *workspace,
			   const char *severity)
{
  json_t *messages = json_object ();
  workspace_read_log (workspace,
		      &(struct log_reader){ take_refusal, .data = messages });
  FOR_EACH_KEY (text, messages)
    message ("%s: %s", severity, text);
  bool has_any = json_object_size (messages) > 0;
  json_decref (messages);
  return has_any;
}
