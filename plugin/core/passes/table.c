/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The table of guarded passes.  */

#include "core/passes/pass.h"

const struct pg_pass *const pg_passes[] = { &pg_phiopt, &pg_cselim, NULL };

const char *
pg_list_passes (struct pg_arena *arena, const char *conjunction)
{
  const char *earlier = NULL, *last = NULL;
  for (const struct pg_pass *const *pass = pg_passes; *pass; pass++)
    if ((*pass)->is_on_by_default)
      {
	earlier = earlier ? pg_format (arena, "%s, %s", earlier, last) : last;
	last = (*pass)->name;
      }
  return earlier ? pg_format (arena, "%s %s %s", earlier, conjunction, last)
		 : last;
}
