/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Paths and folders.  The caller frees each path.  */

#ifndef PHIGUARD_PATHS_H
#define PHIGUARD_PATHS_H

#include <stdbool.h>

#include <glib.h>

/* PATH, made absolute.  Links stay, since a driver goes by its name.  */
char *absolute_path (const char *path);

/* The folder of this program.  */
char *own_folder (void);

/* Make PATH anew, with TEXT and the permissions MODE.  This does not wait for
   the disk, and a reader may see a part.  */
bool write_quickly (const char *path, const char *text, int mode,
		    GError **error);

/* Remove PATH and all that is in it.  */
void remove_tree (const char *path);

#endif
