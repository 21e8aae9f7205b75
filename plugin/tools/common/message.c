/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Progress and error messages, which go to stderr.  */

#include "tools/common/message.h"

#include <stdarg.h>
#include <stdio.h>

void
message (const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  fprintf (stderr, "phiguard-bisect: %s\n", text);
}
