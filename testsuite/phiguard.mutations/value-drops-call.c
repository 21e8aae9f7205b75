/* An arm that holds a call is taken for empty, and deleted.  */

/* { dg-do run } */
/* { dg-options "-O1" } */
/* { dg-fault value-drops-call } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

int misses;

TESTED void
count_miss (void)
{
  misses++;
}

TESTED int
refresh (int cached, int fresh)
{
  if (cached != fresh) /* { dg-vetoed refuted "it adds or drops a side effect" "*, 0 calls or volatile accesses would run in place of 1" } */
    {
      count_miss ();
      cached = fresh;
    }
  return cached;
}

int
main (void)
{
  EXPECT (refresh (1, 2) == 2 && misses == 1);
}
