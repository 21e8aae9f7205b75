/* As minimum-of-addresses.c, but the MIN_EXPR is made in a function that knows
   nothing of its pointers, and only inlining shows their arrays.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-real-bug 10.3.0 11.4.0 debian-12 13.4.0 14.4.0 15.3.0 16.2.0 } */

#include "expect.h"

int one[4], two[4];

static inline int *
lower (int *end, int *next)
{
  int *least = next;
  if (end < next) /* { dg-vetoed unknown "it puts one pointer for another *" } */
    least = end;
  return least;
}

#define OVERWRITE(NAME, FIRST, SECOND)			\
  TESTED int NAME (long length, long index)		\
  {							\
    int *end = FIRST + length, *next = SECOND + index;	\
    int *least = lower (end, next);			\
    if (end != next)					\
      return 2;						\
    SECOND[0] = 1;					\
    *least = 2;						\
    return SECOND[0];					\
  }

OVERWRITE (one_below, one, two)
OVERWRITE (two_below, two, one)

int
main (void)
{
  EXPECT (one_below (4, 0) == 2);
  EXPECT (two_below (4, 0) == 2);
}
