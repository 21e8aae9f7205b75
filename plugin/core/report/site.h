/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Sites: the places in the source where conditionals stand.  */

#ifndef PHIGUARD_SITE_H
#define PHIGUARD_SITE_H

#include <stdbool.h>
#include <stdint.h>

struct pg_site
{
  uint64_t id;
  const char *file;
  unsigned line, column;
};

/* Users keep these ids in their build flags, so they must never change.  */
struct pg_site pg_site_at (const char *file, unsigned line, unsigned column);

/* The site of the conditionals with no location in FUNCTION, from FILE.  */
struct pg_site pg_site_of_function (const char *file, const char *function);

/* Whether the paths A and B may name one file: one ends with all of the
   other.  */
bool pg_same_file (const char *a, const char *b);

#endif
