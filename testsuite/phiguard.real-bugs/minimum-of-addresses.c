/* Where two addresses are equal, the branch picks the start of one array, and
   not the end of the other.  MIN_EXPR does not say which, and a later pass
   picks the wrong one.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-real-bug 10.3.0 11.4.0 debian-12 13.4.0 14.4.0 15.3.0 16.2.0 } */

#include "expect.h"

int one[4], two[4];

#define OVERWRITE(NAME, FIRST, SECOND)				\
  TESTED int NAME (long length, long index)			\
  {								\
    __UINTPTR_TYPE__ end = (__UINTPTR_TYPE__) (FIRST + length);	\
    __UINTPTR_TYPE__ next = (__UINTPTR_TYPE__) (SECOND + index);	\
    __UINTPTR_TYPE__ least = next;				\
    if (end < next)						\
      least = end;						\
    if (end != next)						\
      return 2;							\
    SECOND[0] = 1;						\
    *(int *) least = 2;						\
    return SECOND[0];						\
  }

OVERWRITE (one_below, one, two) /* { dg-vetoed unknown "it puts one pointer for another *" } */
OVERWRITE (two_below, two, one) /* { dg-vetoed unknown "it puts one pointer for another *" } */

int
main (void)
{
  EXPECT (one_below (4, 0) == 2);
  EXPECT (two_below (4, 0) == 2);
}
