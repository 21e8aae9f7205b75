/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Calls that keep the arms of a diamond apart and GCC's own pass out.  */

#include "expect.h"

int calls;

TESTED __attribute__ ((nothrow)) int
first_source (int x)
{
  calls += 1;
  return x + 100;
}

TESTED __attribute__ ((nothrow)) int
second_source (int x)
{
  calls += 10;
  return x + 200;
}
