/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The gaps in every table are filled with the default of the first PHI.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-fault switchconv-gap-of-first-phi } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED int
area (int size)
{
  int width = 1, height = 10;
  switch (size) /* { dg-vetoed refuted "it changes the result" "with size = 3, height was 10 and would be 1" } */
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
  EXPECT (area (3) == 10);
}
