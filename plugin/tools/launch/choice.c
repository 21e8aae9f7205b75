/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The choice of a plugin, made once for each compiler of a build.  Compiles
   that start together may each make it, but files are replaced whole.  */

#include "tools/launch/choice.h"

#include <sys/stat.h>
#include <unistd.h>

#include "tools/common/plugins.h"
#include "tools/common/workspace.h"

static char *
find_plugin (const struct settings *settings, const char *driver,
	     const char *program, GString *complaints)
{
  char *plugin = plugins_choose (program, settings->plugins, complaints);
  if (plugin)
    return plugin;
  g_auto (GStrv) places
    = plugins_usual_places (driver, settings->bin, complaints);
  return plugins_choose (program, places, complaints);
}

static char *
word_refusal (const char *driver, const char *complaints)
{
  g_autofree char *quoted = g_shell_quote (driver);
  return g_strdup_printf (
    "cannot guard %s, for want of a plugin built for it:%s\n"
    "For GCC 10 to 17, build one in phiguard's source folder, with\n"
    "  make GCC=%s BUILD=build-other\n"
    "then add \"install\" to that, or give --plugin=build-other/phiguard.so.",
    driver, complaints, quoted);
}

char *
choose_plugin (const struct compile *compile, const char *driver,
	       char **refusal)
{
  g_autofree char *key
    = g_compute_checksum_for_string (G_CHECKSUM_SHA256, compile->program, -1);
  g_autofree char *chosen
    = g_build_filename (compile->workspace.root, CHOICES_NAME, key, NULL);
  /* The build may have removed the folder, and another user made one.  */
  struct stat status;
  bool has_folder = lstat (compile->workspace.root, &status) == 0
		    && status.st_uid == geteuid ();
  char *plugin = NULL;
  if (has_folder && g_file_get_contents (chosen, &plugin, NULL, NULL))
    return plugin;

  g_autoptr (GString) complaints = g_string_new (NULL);
  plugin
    = find_plugin (&compile->settings, driver, compile->program, complaints);
  if (!plugin)
    *refusal = word_refusal (driver, complaints->str);
  /* If this fails, the next compile just asks again.  */
  else if (has_folder)
    g_file_set_contents_full (chosen, plugin, -1,
			      G_FILE_SET_CONTENTS_CONSISTENT
				| G_FILE_SET_CONTENTS_ONLY_EXISTING,
			      S_IRUSR, NULL);
  return plugin;
}
