/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Paths and folders.  */

#include "tools/common/paths.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>

#include "tools/common/message.h"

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

bool
write_quickly (const char *path, const char *text, int mode, GError **error)
{
  /* GLib 2.74 does not truncate, unless it also waits for the disk.  */
  remove (path);
  return g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE,
				   mode, error);
}

static int
remove_entry (const char *path, const struct stat *status G_GNUC_UNUSED,
	      int type G_GNUC_UNUSED, struct FTW *position G_GNUC_UNUSED)
{
  if (remove (path) != 0)
    message ("warning: cannot remove %s: %s", path, g_strerror (errno));
  return 0;
}

void
remove_tree (const char *path)
{
  enum
  {
    OPEN_FOLDERS = 16
  };
  nftw (path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}
