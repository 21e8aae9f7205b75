/* A load is hoisted above a store that may change it.  */

/* { dg-do run } */
/* { dg-options "-O2 -fno-tree-sink" } */
/* { dg-fault hoist-past-store } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

struct pair
{
  int first, second;
};

TESTED int
pick (int first, struct pair *p, int *other)
{
  int result;
  if (first) /* { dg-vetoed refuted "it changes the result" "with first = 1, other = 0x1000, p = 0x1000, result was *" } */
    {
      *other = 9;
      result = p->first;
    }
  else
    result = p->second;
  return result;
}

int
main (void)
{
  struct pair p = { 3, 4 };
  EXPECT (pick (1, &p, &p.first) == 9);
}
