/* SPDX-License-Identifier: GPL-3.0-or-later */
/* No room is made for the elements of the last table.  The pass follows a null
   pointer.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-fault switchconv-null-constructor } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED int
area (int size)
{
  int width = 1, height = 10;
  switch (size) /* { dg-vetoed crashed "it crashes the pass" } */
    {
    case 1: width = 3, height = 5; break;
    case 2: width = 7, height = 2; break;
    case 4: width = 4, height = 9; break;
    case 5: width = 8, height = 6; break;
    }
  return width * height;
}

int
main (void)
{
  EXPECT (area (2) == 14);
}
