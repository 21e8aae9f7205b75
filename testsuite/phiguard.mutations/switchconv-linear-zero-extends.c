/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The constant of a linear formula is worked out with the lowest case zero-
   extended, but the index is sign-extended.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-fault switchconv-linear-zero-extends } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED int
offset (signed char step)
{
  switch (step) /* { dg-vetoed refuted "it changes the result" } */
    {
    case -2: return 10;
    case -1: return 13;
    case 0: return 16;
    case 1: return 19;
    default: return 0;
    }
}

int
main (void)
{
  EXPECT (offset (0) == 16);
}
