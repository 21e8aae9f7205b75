/* A store through a long row licenses one through a short row, whose index then
   bounds the loop.  */

/* { dg-do run } */
/* { dg-require-gcc 11- } */
/* { dg-options "-O2" } */
/* { dg-final { if-defined __x86_64__ fails-unguarded } } */

#include "expect.h"

struct brief
{
  int cells[2];
  int end;
};

struct ample
{
  int cells[64];
  int end;
};

TESTED void
fill (void *row, int *count, int n, int is_brief)
{
  for (int i = 0; i < n; i++)
    {
      ((struct ample *) row)->cells[i] = 1;
      *count = i;
      if (is_brief) /* { dg-vetoed unknown "it adds an access whose index may be out of bounds" } */
	((struct brief *) row)->cells[i] = 2;
    }
}

int
main (void)
{
  struct ample row = { { 0 } };
  int count;
  fill (&row, &count, 40, 0);
  EXPECT (count == 39 && row.cells[39] == 1);
}
