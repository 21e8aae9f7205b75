/* A wide store that starts inside a small local variable is taken not to trap.
   It is made unconditional, and covers what lies beyond.  */

/* { dg-do run } */
/* { dg-require-gcc 11-12 } */
/* { dg-options "-Ofast -w" } */

#include "expect.h"

typedef long long wide __attribute__((may_alias));

TESTED void
use (void *p)
{
}

TESTED void
finish (int is_wide, long long value)
{
  char small[4] __attribute__((aligned (8)));
  use (small);
  if (is_wide) /* { dg-vetoed refuted "it adds a store to memory that may not be writable" } */
    *(wide *) small = value;
  use (small);
}

int
main (void)
{
  finish (0, 1);
}
