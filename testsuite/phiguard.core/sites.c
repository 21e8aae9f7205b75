/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Site ids, and the comparison of paths.  */

#include <limits.h>

#include "core/report/site.h"
#include "support/harness.h"

/* Users keep ids in their build flags: if this fails, mend site.c.  */

static void
ids_never_change (void)
{
  EXPECT (pg_site_at ("code.c", 16, 6).id == 0xf235512fe8253293);
  EXPECT (pg_site_at ("code.c", 1, 66).id == 0x1497852f39e08edb);
  EXPECT (pg_site_at ("na\xc3\xafve.c", UINT_MAX, UINT_MAX).id
	  == 0xedb255048fefacc2);
  EXPECT (pg_site_of_function ("code.c", "main").id == 0xc7c48aeab4d7f21c);
}

static void
ids_ignore_folders_and_clones (void)
{
  EXPECT (pg_site_at ("../a b/code.c", 16, 6).id
	  == pg_site_at ("code.c", 16, 6).id);
  EXPECT (pg_site_of_function ("/src/code.c", "main.constprop.0").id
	  == pg_site_of_function ("code.c", "main").id);
}

/* Bisection halves a set of sites by the low bits of their ids.  */

static void
low_bits_are_evenly_spread (void)
{
  unsigned counts[16] = { 0 };
  for (unsigned line = 1; line <= 100 * COUNT_OF (counts); line++)
    counts[pg_site_at ("code.c", line, 6).id % COUNT_OF (counts)]++;
  for (unsigned i = 0; i < COUNT_OF (counts); i++)
    EXPECT (counts[i] > 60 && counts[i] < 140);
}

static void
paths_match_by_whole_components (void)
{
  static const struct
  {
    const char *a, *b;
    bool are_same;
  } pairs[] = {
    { "a.c", "a.c", true },
    { "a.c", "/src/a.c", true },
    { "./a.c", "src/a.c", true },
    { "../../src/a.c", "/top/src/a.c", true },
    { "a.c", "data.c", false },
    { "a.c", "a.cc", false },
    { "lib/a.c", "zlib/a.c", false },
    { "lib/a.c", "src/a.c", false },
    { ".a.c", "a.c", false },
    { "", "a.c", false },
  };
  for (unsigned i = 0; i < COUNT_OF (pairs); i++)
    {
      EXPECT (pg_same_file (pairs[i].a, pairs[i].b) == pairs[i].are_same);
      EXPECT (pg_same_file (pairs[i].b, pairs[i].a) == pairs[i].are_same);
    }
}

int
main (void)
{
  RUN (ids_never_change);
  RUN (ids_ignore_folders_and_clones);
  RUN (low_bits_are_evenly_spread);
  RUN (paths_match_by_whole_components);
}
