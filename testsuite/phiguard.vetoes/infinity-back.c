/* Bytes that were copied in look like an infinite double, which is taken not to
   occur.  cselim loads them as one, and stores them back.  */

/* { dg-do run } */
/* { dg-options "-O2 -ffinite-math-only" } */

#include "expect.h"

TESTED void
reset (void *cell, int is_real)
{
  *(unsigned long long *) cell = 0x7ff0000000000000;
  if (is_real) /* { dg-vetoed refuted "it stores back *" } */
    *(double *) cell = 2;
}

int
main (void)
{
  unsigned long long *cell = __builtin_malloc (sizeof *cell);
  reset (cell, 0);
  EXPECT (*cell == 0x7ff0000000000000);
}
