/* A byte that is no _Bool is loaded as one, and stored back.  */

/* { dg-do run } */
/* { dg-require-gcc 11- } */
/* { dg-options "-O2" } */

#include "expect.h"

union cell
{
  unsigned char byte;
  _Bool flag;
};

TESTED void
reset (union cell *cell, int byte, int *count, int is_flag)
{
  cell->byte = byte;
  *count = 0;
  if (is_flag) /* { dg-vetoed unknown "it stores back bits that may be no value of their type" } */
    cell->flag = 0;
}

int
main (void)
{
  union cell cell;
  int count;
  reset (&cell, 0xaa, &count, 0);
  EXPECT (cell.byte == 0xaa);
}
