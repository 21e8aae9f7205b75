/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A site's id is the 64-bit FNV-1a hash of "BASE:LINE:COLUMN", or of
   "BASE:FUNCTION", with its high half folded into the low one.  Bisection
   splits on the low bits, which FNV alone mixes poorly.  */

#include "core/report/site.h"

#include <stdio.h>
#include <string.h>

static uint64_t
hash_more (uint64_t hash, const char *text, size_t length)
{
  for (size_t i = 0; i < length; i++)
    hash = (hash ^ (unsigned char) text[i]) * UINT64_C (0x100000001b3);
  return hash;
}

static uint64_t
hash_site (const char *file, const char *place, size_t length)
{
  const char *base = basename (file);
  uint64_t hash
    = hash_more (UINT64_C (0xcbf29ce484222325), base, strlen (base));
  hash = hash_more (hash_more (hash, ":", 1), place, length);
  return hash ^ hash >> 32;
}

struct pg_site
pg_site_at (const char *file, unsigned line, unsigned column)
{
  char place[sizeof "4294967295:4294967295"];
  int length = snprintf (place, sizeof place, "%u:%u", line, column);
  return (struct pg_site){ hash_site (file, place, (size_t) length), file,
			   line, column };
}

struct pg_site
pg_site_of_function (const char *file, const char *function)
{
  /* Clones have a suffix such as ".constprop.0".  */
  return (struct pg_site){ hash_site (file, function, strcspn (function, ".")),
			   file, 0, 0 };
}

static const char *
skip_relative_prefix (const char *path)
{
  while (!strncmp (path, "./", 2) || !strncmp (path, "../", 3))
    path = strchr (path, '/') + 1;
  return path;
}

static bool
ends_with_path (const char *whole, const char *tail)
{
  size_t whole_length = strlen (whole), tail_length = strlen (tail);
  if (tail_length > whole_length)
    return false;
  const char *end = whole + whole_length - tail_length;
  return !strcmp (end, tail) && (end == whole || end[-1] == '/');
}

bool
pg_same_file (const char *a, const char *b)
{
  a = skip_relative_prefix (a);
  b = skip_relative_prefix (b);
  return ends_with_path (a, b) || ends_with_path (b, a);
}
