/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Paths need not be UTF-8, so they travel as GVariant's byte strings.  */

#include "tools/common/settings.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tools/common/message.h"

#define SETTINGS_TYPE G_VARIANT_TYPE ("(ayaayaayaayaayb)")
#define SETTINGS_FORMAT "(^ay^aay^aay^aay^aayb)"

char *
settings_spell (const struct settings *settings)
{
  g_autoptr (GVariant) value = g_variant_ref_sink (g_variant_new (
    SETTINGS_FORMAT, settings->bin, settings->plugins, settings->arguments,
    settings->trial, settings->flags, settings->is_search));
  g_autofree char *text
    = g_base64_encode (g_variant_get_data (value), g_variant_get_size (value));
  return g_strconcat (text, "\n", NULL);
}

bool
settings_read (struct settings *settings, const char *path)
{
  FILE *log = fopen (path, "re");
  if (!log)
    {
      message ("error: cannot read %s: %s", path, g_strerror (errno));
      return false;
    }
  /* The settings name code to load.  Once a tool has ended, anybody could make
     a workspace in its place.  */
  struct stat status;
  bool is_ours
    = fstat (fileno (log), &status) == 0 && status.st_uid == geteuid ();
  g_autofree char *line = NULL;
  size_t size = 0;
  bool has_line = is_ours && getline (&line, &size, log) > 1;
  fclose (log);
  if (!has_line)
    {
      message (is_ours
		 ? "error: %s has lost its settings"
		 : "error: %s is another user's; run phiguard-run as the "
		   "user who compiles",
	       path);
      return false;
    }
  guchar *data = g_base64_decode (line, &size);
  g_autoptr (GVariant) value = g_variant_ref_sink (
    g_variant_new_from_data (SETTINGS_TYPE, data, size, FALSE, g_free, data));
  g_variant_get (value, SETTINGS_FORMAT, &settings->bin, &settings->plugins,
		 &settings->arguments, &settings->trial, &settings->flags,
		 &settings->is_search);
  return true;
}
