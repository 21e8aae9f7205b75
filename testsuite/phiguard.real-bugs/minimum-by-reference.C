/* As minimum-in-helper.c, but the helper takes references, as std::min does.
   The MIN_EXPR is made only once phiprop has taken them out of memory.
   Before GCC 14, the program goes wrong with the guarded passes off.  */

/* { dg-do run } */
/* { dg-require-gcc 14- } */
/* { dg-options "-O2" } */
/* { dg-real-bug 14.4.0 15.3.0 16.2.0 } */

#include "expect.h"

typedef __UINTPTR_TYPE__ word;

int left[4], right[4];

template <typename T>
inline const T &
lower (const T &first, const T &second)
{
  if (second < first) /* { dg-vetoed unknown "it puts one pointer for another *" } */
    return second;
  return first;
}

template <int *below, int *above>
TESTED int
poke (long size, long skip)
{
  word stop = (word) (below + size), start = (word) (above + skip);
  word target = lower (start, stop);
  if (stop != start)
    return 9;
  above[0] = 5;
  *(int *) target = 9;
  return above[0];
}

int
main ()
{
  EXPECT ((poke<left, right> (4, 0)) == 9);
  EXPECT ((poke<right, left> (4, 0)) == 9);
}
