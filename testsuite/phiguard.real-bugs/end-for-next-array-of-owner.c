/* As end-for-next-array.c, but the record is found from an element of the
   array that ends, or from that very end.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-require-gcc -12 } */
/* { dg-real-bug 10.3.0 11.4.0 debian-12 12.4.0 } */

#include "expect.h"

struct rows
{
  int upper[4], lower[4];
  int count;
};

TESTED int
overwrite (struct rows *rows, long index, long length)
{
  int *element = &rows->upper[index];
  struct rows *owner = (struct rows *) (element - index);
  int *end = &rows->upper[length], *next = &owner->lower[index];
  int *chosen = end;
  if (next == end) /* { dg-vetoed unknown "it puts one pointer for another *" } */
    chosen = next;
  rows->lower[0] = 1;
  *chosen = 2;
  return rows->lower[0];
}

#define OVERWRITE_FROM_END(NAME, NEXT)				\
  TESTED int NAME (struct rows *rows, long index, long length)	\
  {								\
    int *end = &rows->upper[length];				\
    struct rows *owner = (struct rows *) (end - length);	\
    int *next = NEXT, *chosen = end;				\
    if (next == end)						\
      chosen = next;						\
    rows->lower[0] = 1;						\
    *chosen = 2;						\
    return rows->lower[0];					\
  }

OVERWRITE_FROM_END (by_index, &owner->lower[index]) /* { dg-vetoed unknown "it puts one pointer for another *" } */
OVERWRITE_FROM_END (by_sum, owner->lower + index) /* { dg-vetoed unknown "it puts one pointer for another *" } */
OVERWRITE_FROM_END (by_name, owner->lower) /* { dg-vetoed unknown "it puts one pointer for another *" } */

int
main (void)
{
  static struct rows rows;
  EXPECT (overwrite (&rows, 0, 4) == 2);
  EXPECT (by_index (&rows, 0, 4) == 2);
  EXPECT (by_sum (&rows, 0, 4) == 2);
  EXPECT (by_name (&rows, 0, 4) == 2);
}
