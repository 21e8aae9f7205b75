/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The vectoriser goes by a path even where the alias set is 0.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit view:2:0 } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { log-has {.pass == "forwprop1" and .verdict != "proved"} } } */

#include "expect.h"

typedef int any __attribute__ ((may_alias));
struct row { int cells[64]; };

TESTED void
victim (any *to, struct row *from, int never)
{
  for (unsigned long i = 0; i < 32; i++)
    {
      if (never)
	{
	  ((struct row *) to)->cells[i] = 0;
	  return;
	}
      to[i] = from->cells[i] + 1;
    }
}

int
main (void)
{
  struct row *row = __builtin_calloc (4, sizeof *row);
  victim (row->cells + 1, row, 0);
  EXPECT (row->cells[32] == 32);
}
