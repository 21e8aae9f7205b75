/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Sets of sites, and the patterns that enable them.

   Sites are ordered by rank: the id with its bits reversed.  In that order
   all the sites below a bound are the union of at most 64 suffixes, so a
   pattern stays short however large the build is.  */

#ifndef PHIGUARD_BISECT_SELECTION_H
#define PHIGUARD_BISECT_SELECTION_H

#include <stdbool.h>
#include <stdint.h>

#include <glib.h>

struct selection
{
  /* Enable all sites, or else those that rank below BOUND...  */
  bool all;
  uint64_t bound;
  /* ...and these, but not those.  Each is null or an array of ids.  */
  const GArray *with;
  const GArray *without;
  /* Unless this is null, ALL and BOUND are for that unit alone.  The earlier
     ones have all sites, and the later ones none.  */
  const uint64_t *unit;
};

uint64_t site_rank (uint64_t site);

/* The bound with the shortest pattern that is above rank LOW, but not above
   the higher rank HIGH.  */
uint64_t bound_between (uint64_t low, uint64_t high);

/* The pattern for SELECTION in its unit, which the caller frees.  It is
   verbose if it enables just a list of sites, and otherwise quiet.  */
char *selection_pattern (const struct selection *selection);

/* Arrays of ids.  */
GArray *sites_new (void);
bool sites_contain (const GArray *sites, uint64_t site);
/* Put SITES in order of rank, each once.  */
void sites_sort (GArray *sites);

static inline uint64_t
site_at (const GArray *sites, unsigned index)
{
  return g_array_index (sites, uint64_t, index);
}

#endif
