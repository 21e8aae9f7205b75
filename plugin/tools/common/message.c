/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Progress and error messages, which go to stderr.  */

#include "tools/common/message.h"

#include <stdarg.h>
#include <stdio.h>

#include "core/text/text.h"

void
message (const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  struct pg_arena arena = { 0 };
  g_autoptr (GString) whole = g_string_new (g_get_prgname ());
  g_string_append (whole, ": ");
  g_auto (GStrv) lines = g_strsplit (text, "\n", 0);
  for (char **line = lines; *line; line++)
    g_string_append_printf (whole, "%s\n", pg_printable_text (&arena, *line));
  fputs (whole->str, stderr);
  pg_arena_clear (&arena);
}
