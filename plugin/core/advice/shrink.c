/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes the values in a counterexample small, for the reader.  */

#include "core/smt/advice.h"

enum
{
  /* Nobody will read more than these.  */
  MAX_SHRUNK_EXAMPLES = 50
};

struct shrinker
{
  pg_narrower *narrow;
  void *data;
  /* An attempt ran out of budget, so no more are made.  */
  bool is_tired;
};

static bool
can_be_at_most (struct shrinker *shrinker, struct pg_term *size, pg_bits limit)
{
  if (shrinker->is_tired)
    return false;
  int answer = shrinker->narrow (
    shrinker->data, pg_at_most (size, pg_like (size, limit), false));
  shrinker->is_tired = !answer;
  return answer > 0;
}

/* Make SIZE as small as a few checks can: the fewest digits first, then the
   least value if that is short.  Return false if it stays large.  */

static bool
minimise (struct shrinker *shrinker, struct pg_term *size)
{
  pg_bits low = 0, high = 0;
  for (;; low = high + 1, high = 16 * high + 15)
    {
      if (high > pg_mask (size->width) / 2)
	high = pg_mask (size->width) / 2;
      if (low > high || high > UINT32_MAX)
	return false;
      if (can_be_at_most (shrinker, size, high))
	break;
    }
  while (low < high && high <= UINT16_MAX)
    {
      pg_bits middle = low + (high - low) / 2;
      if (can_be_at_most (shrinker, size, middle))
	high = middle;
      else
	low = middle + 1;
    }
  return true;
}

void
pg_shrink_example (struct pg_term *const *inputs, unsigned count,
		   pg_narrower *narrow, void *data)
{
  static unsigned n_shrunk;
  struct shrinker shrinker
    = { narrow, data, n_shrunk++ >= MAX_SHRUNK_EXAMPLES };
  for (unsigned i = 0; i < count; i++)
    if (!minimise (&shrinker, inputs[i]))
      minimise (&shrinker, pg_not (inputs[i]));
}
