/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writing files.  */

#include "tools/hunt/files.h"

#include <stdatomic.h>

#include "tools/common/message.h"
#include "tools/common/paths.h"
#include "tools/common/process.h"

static atomic_bool has_failed;

char *
write_file (const char *folder, const char *name, const char *text)
{
  char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GError) error = NULL;
  g_mkdir_with_parents (folder, 0777);
  if (!write_quickly (path, text, 0666, &error)
      && !atomic_exchange (&has_failed, true))
    {
      message ("error: %s", error->message);
      process_interrupt ();
    }
  return path;
}

bool
has_write_failed (void)
{
  return has_failed;
}
