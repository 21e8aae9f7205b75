/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Inlined into both files; up to GCC 16, only the copies are rewritten.  */

static inline void
reset (int *cell, int keep, int value)
{
  *cell = 0;
  if (keep) /* inlined */
    *cell = value;
}
