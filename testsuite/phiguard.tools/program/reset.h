/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Inlined into both files; cselim sees only the copies.  */

static inline void
reset (int *cell, int keep, int value)
{
  *cell = 0;
  if (keep) /* inlined */
    *cell = value;
}
