/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The temporary folder, and the stand-ins there that load the plugin into the
   compilers that a command runs.  */

#include "tools/common/workspace.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "tools/common/compilers.h"
#include "tools/common/message.h"

/* A build that already uses phiguard keeps its off= options, but not those
   that would clash with ours.  */
#define STAND_IN_FORMAT                                                       \
  "#!/bin/sh\n"                                                               \
  "case $* in *-fplugin*phiguard*)\n"                                         \
  "  for argument do\n"                                                       \
  "    shift\n"                                                               \
  "    case $argument in\n"                                                   \
  "      -fplugin-arg-phiguard-off=*) set -- \"$@\" \"$argument\" ;;\n"       \
  "      -fplugin=phiguard | -fplugin=phiguard.so) ;;\n"                      \
  "      -fplugin=*/phiguard.so | -fplugin-arg-phiguard-*) ;;\n"              \
  "      *) set -- \"$@\" \"$argument\" ;;\n"                                 \
  "    esac\n"                                                                \
  "  done\n"                                                                  \
  "esac\n"                                                                    \
  "exec %s -fplugin=%s -fplugin-arg-phiguard-action=report \\\n"              \
  "  -fplugin-arg-phiguard-log=%s/$$ -fplugin-arg-phiguard-bisect=%s "        \
  "\"$@\"\n"

static int
remove_entry (const char *path, const struct stat *status G_GNUC_UNUSED,
	      int type G_GNUC_UNUSED, struct FTW *position G_GNUC_UNUSED)
{
  if (remove (path) != 0)
    message ("warning: cannot remove %s: %s", path, g_strerror (errno));
  return 0;
}

static void
remove_tree (const char *path)
{
  enum
  {
    OPEN_FOLDERS = 16
  };
  nftw (path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}

static bool
make_folder (const char *path)
{
  if (g_mkdir_with_parents (path, S_IRWXU) == 0)
    return true;
  message ("error: cannot create %s: %s", path, g_strerror (errno));
  return false;
}

struct workspace *
workspace_create (const GPtrArray *compilers)
{
  g_autofree char *parent = g_canonicalize_filename (g_get_tmp_dir (), NULL);
  /* PATH cannot hold the one, and GCC garbles the other in log=.  */
  if (strpbrk (parent, ":="))
    {
      message ("error: TMPDIR may not contain ':' or '=': %s", parent);
      return NULL;
    }

  g_autofree char *root
    = g_build_filename (parent, "phiguard-bisect-XXXXXX", NULL);
  if (!g_mkdtemp (root))
    {
      message ("error: cannot create a folder in %s: %s", parent,
	       g_strerror (errno));
      return NULL;
    }

  struct workspace *workspace = g_new (struct workspace, 1);
  workspace->bin = g_build_filename (root, "bin", NULL);
  workspace->logs = g_build_filename (root, "logs", NULL);
  workspace->tmp = g_build_filename (root, "tmp", NULL);
  workspace->output = g_build_filename (root, "output", NULL);
  workspace->root = g_steal_pointer (&root);
  workspace->compilers = compilers;
  return workspace;
}

void
workspace_remove (struct workspace *workspace)
{
  remove_tree (workspace->root);
  g_free (workspace->root);
  g_free (workspace->bin);
  g_free (workspace->logs);
  g_free (workspace->tmp);
  g_free (workspace->output);
  g_free (workspace);
}

static char *
stand_in_path (const struct workspace *workspace,
	       const struct compiler *compiler)
{
  return g_strconcat (workspace->bin, strrchr (compiler->path, '/'), NULL);
}

static bool
write_stand_in (const struct workspace *workspace,
		const struct compiler *compiler, const char *pattern)
{
  g_autofree char *program = g_shell_quote (compiler->path);
  g_autofree char *plugin = g_shell_quote (compiler->plugin);
  g_autofree char *logs = g_shell_quote (workspace->logs);
  g_autofree char *script
    = g_strdup_printf (STAND_IN_FORMAT, program, plugin, logs, pattern);
  g_autofree char *path = stand_in_path (workspace, compiler);
  g_autoptr (GError) error = NULL;
  if (g_file_set_contents_full (path, script, -1, G_FILE_SET_CONTENTS_NONE,
				S_IRWXU, &error))
    return true;
  message ("error: %s", error->message);
  return false;
}

bool
workspace_prepare (const struct workspace *workspace, const char *pattern)
{
  remove_tree (workspace->logs);
  bool ready = make_folder (workspace->logs) && make_folder (workspace->bin)
	       && make_folder (workspace->tmp);
  for (unsigned i = 0; ready && i < workspace->compilers->len; i++)
    ready
      = write_stand_in (workspace, workspace->compilers->pdata[i], pattern);
  return ready;
}

char *
workspace_stand_in (const struct workspace *workspace, const char *program)
{
  if (!strchr (program, '/'))
    return NULL;

  g_autofree char *wanted = g_canonicalize_filename (program, NULL);
  for (unsigned i = 0; i < workspace->compilers->len; i++)
    {
      const struct compiler *compiler = workspace->compilers->pdata[i];
      g_autofree char *path = g_canonicalize_filename (compiler->path, NULL);
      if (strcmp (path, wanted) == 0)
	return stand_in_path (workspace, compiler);
    }
  return NULL;
}

/* The first guarded driver for C++ if CXX, and otherwise for C, or null.  */

static const char *
first_driver (const struct workspace *workspace, bool cxx)
{
  for (unsigned i = 0; i < workspace->compilers->len; i++)
    {
      const struct compiler *compiler = workspace->compilers->pdata[i];
      if ((strstr (strrchr (compiler->path, '/'), "++") != NULL) == cxx)
	return compiler->path;
    }
  return NULL;
}

/* If VARIABLE, or FALLBACK when it is unset, is the path of a guarded
   compiler, set VARIABLE in ENVIRONMENT to the stand-in's name.  That is found
   in PATH, and unlike a path it still works after the search.  */

static char **
redirect (const struct workspace *workspace, char **environment,
	  const char *variable, const char *fallback)
{
  const char *value = g_getenv (variable);
  const char *program = value ? value : fallback;
  g_autofree char *stand_in
    = program ? workspace_stand_in (workspace, program) : NULL;
  if (!stand_in)
    return environment;
  return g_environ_setenv (environment, variable, strrchr (stand_in, '/') + 1,
			   TRUE);
}

char **
workspace_environment (const struct workspace *workspace, bool set_compiler)
{
  g_autofree char *path
    = g_strjoin (":", workspace->bin, g_getenv ("PATH"), NULL);
  char **environment = g_get_environ ();
  environment = g_environ_setenv (environment, "PATH", path, TRUE);
  environment = g_environ_setenv (environment, "TMPDIR", workspace->tmp, TRUE);
  /* A cache hit would leave no log.  */
  environment = g_environ_setenv (environment, "CCACHE_DISABLE", "1", TRUE);
  environment
    = redirect (workspace, environment, "CC",
		set_compiler ? first_driver (workspace, false) : NULL);
  return redirect (workspace, environment, "CXX",
		   set_compiler ? first_driver (workspace, true) : NULL);
}
