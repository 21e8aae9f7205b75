/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Printing text that comes from logs.  */

#include "tools/common/output.h"

#include <stdarg.h>

#include "core/base/text.h"

void
print_line (FILE *out, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  struct pg_arena arena = { 0 };
  fprintf (out, "%s\n", pg_printable_text (&arena, text));
  pg_arena_clear (&arena);
}

const char *
plural (unsigned count)
{
  return count == 1 ? "" : "s";
}
