/* Loads of adjacent fields are hoisted, although they are from different
   objects.  */

/* { dg-do run } */
/* { dg-options "-O2 -fno-tree-sink" } */
/* { dg-fault hoist-other-object } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

struct pair
{
  int first, second;
};

TESTED int
pick (int use_a, struct pair *a, struct pair *b)
{
  int result;
  if (use_a) /* { dg-vetoed refuted "it reads memory that may not be readable" "*b = 0x*, a = 0x*, the old code did not load from b->second, and the new code does" } */
    result = a->first;
  else
    result = b->second;
  return result;
}

int
main (void)
{
  struct pair a = { 3, 4 };
  EXPECT (pick (1, &a, 0) == 3);
}
