/* The hoisted load of the other field is marked as based on a restricted
   pointer, although that field may be written through another.  */

/* { dg-do run } */
/* { dg-options "-O2" } */

#include "expect.h"

struct ends
{
  int head, tail;
};

TESTED int
mark_and_pick (struct ends *restrict ends, int *restrict mark, int wants_head)
{
  *mark = 5;
  return wants_head ? ends->head : ends->tail; /* { dg-vetoed unknown "it adds an access that may break a restrict promise" } */
}

int
main (void)
{
  struct ends ends = { 3, 0 };
  EXPECT (mark_and_pick (&ends, &ends.tail, 1) == 3 && ends.tail == 5);
}
