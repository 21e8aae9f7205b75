/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Printing text that comes from logs.  */

#include "tools/common/output.h"

#include <string.h>

#include <stdarg.h>

#include "core/text/text.h"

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

void
print_field (const char *name, const char *text)
{
  if (*text == '\0')
    return;
  if (!strchr (text, '\n'))
    {
      print_line (stdout, "  %s: %s", name, text);
      return;
    }

  printf ("  %s:\n", name);
  g_auto (GStrv) lines = g_strsplit (text, "\n", 0);
  for (char **line = lines; *line; line++)
    if (**line != '\0')
      print_line (stdout, "    %s", *line);
}

char *
quote_for_shell (const char *word)
{
  static const char plain[]
    = G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "+,-./:=_";
  return word[strspn (word, plain)] ? g_shell_quote (word) : g_strdup (word);
}
