/* The function sees only integers.  Once it is inlined, they are addresses.  */

/* { dg-do run } */
/* { dg-require-gcc 16- } */
/* { dg-options "-O2" } */
/* { dg-final { if-defined __x86_64__ fails-unguarded } } */

#include "expect.h"

typedef __UINTPTR_TYPE__ address;

TESTED address
hide (void *p)
{
  return (address) p;
}

static address
pick (address end, address start)
{
  address target;
  if (end == start) /* { dg-vetoed unknown "it puts one pointer for another that may belong to another object" } */
    target = start;
  else
    target = end;
  return target;
}

#define CHECK(NAME, LOW, HIGH) \
  TESTED int NAME (int n) \
  { \
    int one[4] = { 0 }, two[4] = { 0 }; \
    address start = hide (HIGH), target = pick ((address) (LOW + n), start); \
    if (hide (LOW + n) != start) \
      return 1; \
    HIGH[0] = 1; \
    *(int *) target = 2; \
    return HIGH[0] == 2; \
  }

CHECK (one_below, one, two)
CHECK (two_below, two, one)

int
main (void)
{
  EXPECT (one_below (4) && two_below (4));
}
