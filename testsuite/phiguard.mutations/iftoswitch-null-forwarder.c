/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The second case gets no block to carry its PHI arguments.  The pass follows
   a null pointer.  The crash is put down to a test further down, without which
   the chain is too short.  */

/* { dg-do run } */
/* { dg-options "-O2 --param=case-values-threshold=5" } */
/* { dg-fault iftoswitch-null-forwarder } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED int
area (int size)
{
  int width, height;
  if (size == 1)
    width = 3, height = 5;
  else if (size == 2)
    width = 7, height = 2;
  else if (size == 3) /* { dg-vetoed crashed "it crashes the pass" } */
    width = 4, height = 9;
  else if (size == 4)
    width = 8, height = 6;
  else if (size == 5)
    width = 11, height = 13;
  else
    width = 1, height = 10;
  return width * height;
}

int
main (void)
{
  EXPECT (area (2) == 14);
}
