/* A function that is declared const leaves by longjmp, so the store before it
   must have happened.  */

/* { dg-do run } */
/* { dg-options "-Ofast -fno-tree-sink" } */
/* { dg-final { if-defined __x86_64__ fails-unguarded } } */

#include <setjmp.h>
#include "expect.h"

static jmp_buf escape;
int state;

TESTED __attribute__((const)) int
checked (int n)
{
  if (n < 0)
    longjmp (escape, 1);
  return n + 1;
}

TESTED int
step (int n, int c)
{
  if (c) /* { dg-vetoed unknown "it moves a store across a call that may not return" } */
    {
      state = 1;
      n = checked (n);
    }
  else
    state = 2;
  return n;
}

TESTED int
state_now (void)
{
  return state;
}

int
main (void)
{
  if (!setjmp (escape))
    return step (-1, 1) + 100;
  EXPECT (state_now () == 1);
}
