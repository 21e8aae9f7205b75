/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "reset.h"

__attribute__ ((noipa)) int
lowest (int value, int limit)
{
  if (value > limit) /* min */
    value = limit;
  return value;
}

__attribute__ ((noipa)) void
reset_low (int *cell, int keep, int value)
{
  reset (cell, keep, value);
}
