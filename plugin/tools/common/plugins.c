/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finding the plugin that fits a compiler.  The compiler is the judge of that:
   a plugin refuses to start in any but its own.  */

#include "tools/common/plugins.h"

#include <stdbool.h>

#include "tools/common/paths.h"

/* Run ARGV and return what it printed.  If it fails, return null, and append
   the reason to COMPLAINTS.  */

static char *
output_of (const char *const *argv, GString *complaints)
{
  g_autofree char *output = NULL;
  g_autofree char *errors = NULL;
  g_autoptr (GError) error = NULL;
  int status;
  if (g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL,
		    NULL, &output, &errors, &status, &error)
      && g_spawn_check_wait_status (status, &error))
    return g_strchomp (g_steal_pointer (&output));

  /* The first line has the cause.  */
  const char *reason = errors && *errors ? errors : error->message;
  g_string_append_printf (complaints, "\n  %.*s", (int) strcspn (reason, "\n"),
			  reason);
  return NULL;
}

static char *
ask (const char *driver, const char *question, GString *complaints)
{
  return output_of ((const char *[]){ driver, question, NULL }, complaints);
}

static void
add_place (GStrvBuilder *places, const char *folder)
{
  g_autofree char *path = g_build_filename (folder, "phiguard.so", NULL);
  g_strv_builder_add (places, path);
}

char **
plugins_usual_places (const char *driver, const char *bin, GString *complaints)
{
  g_autoptr (GStrvBuilder) places = g_strv_builder_new ();
  add_place (places, bin);

  g_autofree char *machine = ask (driver, "-dumpmachine", complaints);
  g_autofree char *version
    = machine ? ask (driver, "-dumpfullversion", complaints) : NULL;
  if (!version)
    return g_strv_builder_end (places);

  g_autofree char *prefix = g_path_get_dirname (bin);
  g_autofree char *installed
    = g_build_filename (prefix, "lib", "phiguard", machine, version, NULL);
  add_place (places, installed);
  /* A GCC with no such folder prints just "plugin".  */
  g_autofree char *own = ask (driver, "-print-file-name=plugin", complaints);
  if (own && g_path_is_absolute (own))
    add_place (places, own);
  return g_strv_builder_end (places);
}

static bool
can_load (const char *program, const char *plugin, GString *complaints)
{
  if (!g_file_test (plugin, G_FILE_TEST_IS_REGULAR))
    {
      g_string_append_printf (complaints, "\n  there is no %s", plugin);
      return false;
    }

  /* With --version, it starts its plugins and compiles nothing.  */
  g_autofree char *option = g_strconcat ("-fplugin=", plugin, NULL);
  g_autofree char *output = output_of (
    (const char *[]){ program, option, "-quiet", "--version", NULL },
    complaints);
  if (!output)
    return false;

  /* GCC matches arguments to plugins by file name.  */
  bool is_named_right = g_str_has_suffix (plugin, "/phiguard.so");
  if (!is_named_right)
    g_string_append_printf (complaints, "\n  %s is not called phiguard.so",
			    plugin);
  return is_named_right;
}

char *
plugins_choose (const char *program, char *const *places, GString *complaints)
{
  for (; *places; places++)
    if (can_load (program, *places, complaints))
      return g_strdup (*places);
  return NULL;
}

char *
plugins_find (const char *driver, const char *plugin, const char *bin,
	      GString *complaints)
{
  g_autofree char *program = ask (driver, "-print-prog-name=cc1", complaints);
  if (!program)
    return NULL;
  if (plugin)
    {
      g_autofree char *path = absolute_path (plugin);
      return plugins_choose (program, (char *[]){ path, NULL }, complaints);
    }
  g_auto (GStrv) places = plugins_usual_places (driver, bin, complaints);
  return plugins_choose (program, places, complaints);
}
