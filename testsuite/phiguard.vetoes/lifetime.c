/* The record that P points into belongs to a function that was inlined and has
   returned, and another variable may have its stack slot.  */

/* { dg-do run } */
/* { dg-require-gcc 16- } */
/* { dg-options "-O2" } */

#include "expect.h"

struct record
{
  int cells[64];
};

TESTED void
use (void *p)
{
}

static inline int *
scribble (int i)
{
  struct record scratch;
  int *volatile hidden = scratch.cells;
  int *cell = hidden + i;
  *cell = 1;
  return cell;
}

TESTED int
run (int i, int is_live)
{
  int *p = scribble (i);
  struct record other;
  other.cells[i] = 5;
  if (is_live) /* { dg-vetoed refuted "it adds a store to memory that may not be writable" } */
    *p = 2;
  use (&other);
  return other.cells[i];
}

int
main (void)
{
  EXPECT (run (3, 0) == 5);
}
