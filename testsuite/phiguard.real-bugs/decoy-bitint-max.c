/* The maximum of a wide _BitInt and a constant is lowered into the storage of
   that operand, which is still needed.  phiopt is right to make the maximum.  */

/* { dg-do compile } */
/* { dg-require-macro __BITINT_MAXWIDTH__ } */
/* { dg-options "-O2" } */
/* { dg-decoy debian-17 } */

#include "expect.h"

typedef unsigned _BitInt (200) wide;

#define HALF (((wide) 1 << 199) - 1)

TESTED wide
larger (wide a, wide b)
{
  wide result;
  if (HALF >= b)
    result = HALF;
  else
    result = b;
  if (a < HALF)
    result = a >= b ? a : b;
  return result;
}

int
main (void)
{
  wide large = ((wide) 1 << 127) - 2;
  EXPECT (larger (0, large) == large);
}
