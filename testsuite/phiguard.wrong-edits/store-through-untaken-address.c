/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The old pointer has the path only on an arm that is not taken.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit all/through:6:0 } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { log-has {.pass == "forwprop1" and .verdict != "proved"} } } */

#include "expect.h"

struct row { int cells[64]; };

TESTED void
victim (int *to, struct row *from, int never)
{
  for (unsigned long i = 0; i < 32; i++)
    {
      int *cell = &((struct row *) to)->cells[i];
      if (!never)
	cell = to + i;
      *cell = from->cells[i] + 1;
    }
}

int
main (void)
{
  struct row *row = __builtin_calloc (4, sizeof *row);
  victim (row->cells + 1, row, 0);
  EXPECT (row->cells[32] == 32);
}
