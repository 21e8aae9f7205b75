/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Paths and folders.  The caller frees each path.  */

#ifndef PHIGUARD_PATHS_H
#define PHIGUARD_PATHS_H

#include <stdbool.h>
#include <stdint.h>

#include <glib.h>

/* PATH, made absolute.  Links stay, since a driver goes by its name.  */
char *absolute_path (const char *path);

/* The folder of this program.  */
char *own_folder (void);

/* Make PATH anew, with TEXT and the permissions MODE.  This does not wait for
   the disk, and a reader may see a part.  */
bool write_quickly (const char *path, const char *text, int mode,
		    GError **error);

/* The checksum of the file at PATH; and what the file system says of it, which
   is quicker to get.  Each is empty unless it is a regular file.  */
char *checksum_of (const char *path);
char *stamp_of (const char *path);

/* Add WORD and its end to CHECKSUM.  */
void checksum_add_word (GChecksum *checksum, const char *word);

/* The bytes that can still be written beside PATH.  */
uint64_t free_space (const char *path);

/* Whether the MESSAGES of a program say that there are none.  */
bool tells_of_full_disk (const char *messages);

/* Remove PATH and all that is in it.  */
void remove_tree (const char *path);

#endif
