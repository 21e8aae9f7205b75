/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A load takes the path of a record that another has since overlaid.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit view:2:0 } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { log-has {.pass == "forwprop1" and .verdict != "proved"} } } */

#include "expect.h"

struct row { int cells[64]; };

struct row zero;

TESTED void
victim (int *earlier, struct row *later, const struct row *contents)
{
  ((struct row *) earlier)->cells[40] = 7;
  __builtin_memcpy (later, contents, sizeof *later);
  for (unsigned long i = 0; i < 32; i++)
    later->cells[i] = earlier[40] + 1;
}

int
main (void)
{
  int *memory = __builtin_calloc (4, sizeof zero);
  struct row *row = (struct row *) (memory + 64);
  victim (memory + 64 - 39, row, &zero);
  EXPECT (row->cells[31] == 2);
}
