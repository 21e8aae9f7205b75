/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Paths that hold in any working folder.  */

#include "tools/common/paths.h"

#include <glib.h>

char *
absolute_path (const char *path)
{
  if (g_path_is_absolute (path))
    return g_strdup (path);
  g_autofree char *folder = g_get_current_dir ();
  return g_build_filename (folder, path, NULL);
}

char *
own_folder (void)
{
  g_autofree char *self = g_file_read_link ("/proc/self/exe", NULL);
  return g_path_get_dirname (self ? self : ".");
}
