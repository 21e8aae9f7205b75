/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A linear formula is computed with a sign.  Its product overflows, although
   its sum fits.  */

/* { dg-do run } */
/* { dg-options "-O2 -ftrapv" } */
/* { dg-fault switchconv-linear-signed } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED int
offset (int step)
{
  switch (step) /* { dg-vetoed refuted "it adds a signed overflow that traps" } */
    {
    case 1000: return 0;
    case 1001: return 3000000;
    case 1002: return 6000000;
    case 1003: return 9000000;
    default: return -1;
    }
}

int
main (void)
{
  EXPECT (offset (1002) == 6000000);
}
