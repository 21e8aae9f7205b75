/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Sets of sites, and the patterns that enable them.  */

#include "tools/bisect/selection.h"

#include <inttypes.h>

enum
{
  ID_BITS = 64
};

uint64_t
site_rank (uint64_t site)
{
  uint64_t rank = 0;
  for (int bit = 0; bit < ID_BITS; bit++)
    rank = rank << 1 | (site >> bit & 1);
  return rank;
}

uint64_t
bound_between (uint64_t low, uint64_t high)
{
  int first_difference = ID_BITS - 1 - __builtin_clzll (low ^ high);
  return high >> first_difference << first_difference;
}

/* Add the sites that rank below BOUND to PATTERN.  Each agrees with BOUND up
   to some 1 in it, and has a 0 there.  */

static void
append_range (GString *pattern, uint64_t bound)
{
  uint64_t id = site_rank (bound);
  for (int bit = 0; bit < ID_BITS; bit++)
    if (id >> bit & 1)
      {
	g_string_append (pattern, "+0");
	for (int lower = bit - 1; lower >= 0; lower--)
	  g_string_append_c (pattern, id >> lower & 1 ? '1' : '0');
      }
}

static void
append_sites (GString *pattern, char sign, const GArray *sites)
{
  for (unsigned i = 0; sites && i < sites->len; i++)
    g_string_append_printf (pattern, "%cx%016" PRIx64, sign,
			    site_at (sites, i));
}

char *
selection_pattern (const struct selection *selection)
{
  bool has_range = selection->all || selection->bound > 0;
  if (!has_range && (!selection->with || selection->with->len == 0))
    return g_strdup ("qn");

  GString *pattern = g_string_new (has_range ? "q" : "v");
  if (selection->all)
    g_string_append_c (pattern, 'y');
  else
    append_range (pattern, selection->bound);
  append_sites (pattern, '+', selection->all ? NULL : selection->with);
  append_sites (pattern, '-', selection->without);
  return g_string_free (pattern, FALSE);
}

GArray *
sites_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (uint64_t));
}

bool
sites_contain (const GArray *sites, uint64_t site)
{
  for (unsigned i = 0; i < sites->len; i++)
    if (site_at (sites, i) == site)
      return true;
  return false;
}

static int
compare_ranks (const void *left, const void *right)
{
  uint64_t left_rank = site_rank (*(const uint64_t *) left);
  uint64_t right_rank = site_rank (*(const uint64_t *) right);
  return (left_rank > right_rank) - (left_rank < right_rank);
}

void
sites_sort (GArray *sites)
{
  g_array_sort (sites, compare_ranks);
  unsigned kept = 0;
  for (unsigned i = 0; i < sites->len; i++)
    if (kept == 0 || site_at (sites, i) != site_at (sites, kept - 1))
      g_array_index (sites, uint64_t, kept++) = site_at (sites, i);
  g_array_set_size (sites, kept);
}
