/* Two addresses are compared as integers, and the one that is kept is one past
   the end of another array.  From GCC 13, another pass does it first.  */

/* { dg-do run } */
/* { dg-require-gcc 11-12 } */
/* { dg-final { if-defined __x86_64__ fails-unguarded } } */
/* { dg-options "-O2" } */

#include "expect.h"

typedef __UINTPTR_TYPE__ address;

TESTED address
hide (void *p)
{
  return (address) p;
}

#define CHECK(NAME, LOW, HIGH) \
  TESTED int NAME (int n) \
  { \
    int one[4] = { 0 }, two[4] = { 0 }; \
    address end = (address) (LOW + n), start = hide (HIGH), target = end; \
    if (end == start) \
      target = start; \
    if (hide (LOW + n) != start) \
      return 1; \
    HIGH[0] = 1; \
    *(int *) target = 2; \
    return HIGH[0] == 2; \
  }

CHECK (one_below, one, two) /* { dg-vetoed unknown "it puts one pointer for another that may belong to another object" } */
CHECK (two_below, two, one)

int
main (void)
{
  EXPECT (one_below (4) && two_below (4));
}
