/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Paths and folders.  */

#include "tools/common/paths.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <string.h>
#include <sys/statvfs.h>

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

char *
stamp_of (const char *path)
{
  struct stat status;
  if (stat (path, &status) != 0 || !S_ISREG (status.st_mode))
    return g_strdup ("");
  return g_strdup_printf ("%ju %jd %jd.%ld", (uintmax_t) status.st_ino,
			  (intmax_t) status.st_size,
			  (intmax_t) status.st_ctime, status.st_ctim.tv_nsec);
}

char *
checksum_of (const char *path)
{
  g_autofree char *text = NULL;
  gsize size;
  return g_file_test (path, G_FILE_TEST_IS_REGULAR)
	     && g_file_get_contents (path, &text, &size, NULL)
	   ? g_compute_checksum_for_data (G_CHECKSUM_MD5, (guchar *) text,
					  size)
	   : g_strdup ("");
}

void
checksum_add_word (GChecksum *checksum, const char *word)
{
  g_checksum_update (checksum, (const guchar *) word,
		     (gssize) strlen (word) + 1);
}

uint64_t
free_space (const char *path)
{
  struct statvfs status;
  return statvfs (path, &status) == 0
	   ? (uint64_t) status.f_bavail * status.f_frsize
	   : 0;
}

bool
tells_of_full_disk (const char *messages)
{
  return strstr (messages, strerror (ENOSPC))
	 || strstr (messages, strerror (EDQUOT));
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
