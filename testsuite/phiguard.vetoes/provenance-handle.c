/* A pointer is compared with one that was kept as an integer, and the one that
   is chosen is one past the end of another array.  In GCC 13 and 14, another
   pass makes the same mistake.  */

/* { dg-do run } */
/* { dg-require-gcc 11-12 15- } */
/* { dg-options "-O2" } */
/* { dg-final { if-defined __x86_64__ fails-unguarded } } */

#include "expect.h"

typedef __UINTPTR_TYPE__ handle;

TESTED handle
to_handle (void *p)
{
  return (handle) p;
}

#define CHECK(NAME, LOW, HIGH) \
  TESTED int NAME (int n) \
  { \
    int one[4] = { 0 }, two[4] = { 0 }; \
    int *end = LOW + n, *start = (int *) to_handle (HIGH), *target; \
    if (end == start) \
      target = start; \
    else \
      target = end; \
    if (to_handle (end) != to_handle (start)) \
      return 1; \
    HIGH[0] = 1; \
    *target = 2; \
    return HIGH[0] == 2; \
  }

CHECK (one_below, one, two) /* { dg-vetoed unknown "it puts one pointer for another that may belong to another object" } */
CHECK (two_below, two, one)

int
main (void)
{
  EXPECT (one_below (4) && two_below (4));
}
