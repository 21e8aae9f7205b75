/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes any bytes fit to be written as text.  */

#include "core/text/text.h"

#include <jansson.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum
{
  MAX_UTF8_LENGTH = 4
};

static bool
is_utf8 (const char *text, size_t length)
{
  json_t *string = json_stringn (text, length);
  json_decref (string);
  return string != NULL;
}

/* The length of the character that starts the LEFT bytes of TEXT, or 0 if they
   start with none.  */

static size_t
character_length (const char *text, size_t left)
{
  if ((unsigned char) *text < 0x80)
    return 1;
  for (size_t length = 2; length <= left && length <= MAX_UTF8_LENGTH;
       length++)
    if (is_utf8 (text, length))
      return length;
  return 0;
}

/* Whether the character at TEXT is fit to be shown.  UTF-8 sorts as its code
   points do.  */

static bool
is_printable (const char *text)
{
  static const char *const unfit[][2] = {
    { "\x01", "\x1f" },			/* C0 controls.  */
    { "\x7f", "\xc2\x9f" },		/* DEL and C1 controls.  */
    { "\xe2\x80\xa8", "\xe2\x80\xae" }, /* Line breaks and text direction.  */
    { "\xe2\x81\xa6", "\xe2\x81\xa9" }, /* Directional isolates.  */
    { "\xef\xbf\xbe", "\xef\xbf\xbf" }, /* U+FFFE and U+FFFF.  */
  };
  for (unsigned i = 0; i < sizeof unfit / sizeof *unfit; i++)
    if (strcmp (text, unfit[i][0]) >= 0
	&& strncmp (text, unfit[i][1], strlen (unfit[i][1])) <= 0)
      return false;
  return true;
}

static const char *
escape (struct pg_arena *arena, const char *text, bool must_be_printable)
{
  size_t left = strlen (text);
  char *result = pg_allocate (arena, left * strlen ("\\xff") + 1);
  char *end = result;
  while (left)
    {
      size_t length = character_length (text, left);
      if (length && (!must_be_printable || is_printable (text)))
	end = mempcpy (end, text, length);
      else
	{
	  end += sprintf (end, "\\x%02x", (unsigned char) *text);
	  length = 1;
	}
      text += length;
      left -= length;
    }
  return result;
}

const char *
pg_valid_text (struct pg_arena *arena, const char *text)
{
  return is_utf8 (text, strlen (text)) ? text : escape (arena, text, false);
}

const char *
pg_printable_text (struct pg_arena *arena, const char *text)
{
  return escape (arena, text, true);
}

const char *
pg_spell_format (struct pg_arena *arena, const char *format)
{
  char *text = PG_NEW (arena, char, strlen (format) + 1), *end = text;
  for (; *format; format++)
    if (*format != '%')
      *end++ = *format;
    else if (*++format == '<' || *format == '>')
      *end++ = '\'';
    else
      {
	format += *format == 'q';
	end = stpcpy (end, "it");
      }
  return text;
}
