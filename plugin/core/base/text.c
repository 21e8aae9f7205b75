/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes any bytes fit to be written as text.  */

#include "core/base/text.h"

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

const char *
pg_valid_text (struct pg_arena *arena, const char *text)
{
  size_t left = strlen (text);
  if (is_utf8 (text, left))
    return text;
  char *valid = pg_allocate (arena, left * strlen ("\\xff") + 1), *end = valid;
  while (left)
    {
      size_t length = 1;
      while (length < left && length < MAX_UTF8_LENGTH
	     && !is_utf8 (text, length))
	length++;
      if (is_utf8 (text, length))
	end = mempcpy (end, text, length);
      else
	{
	  end += sprintf (end, "\\x%02x", (unsigned char) *text);
	  length = 1;
	}
      text += length;
      left -= length;
    }
  return valid;
}
