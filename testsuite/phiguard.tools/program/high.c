/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "reset.h"

__attribute__ ((noipa)) int
highest (int value, int limit)
{
  if (value < limit) /* max */
    value = limit;
  return value;
}

__attribute__ ((noipa)) int
magnitude (int value)
{
  if (value < 0) /* abs */
    value = -value;
  return value;
}

__attribute__ ((noipa)) void
reset_high (int *cell, int keep, int value)
{
  reset (cell + 1, keep, value);
}
