/* A wide _BitInt is shifted right by indexing its limbs, so a count out of range
   reads outside it, even if it is zero.  */

/* { dg-do run } */
/* { dg-require-gcc 14- } */
/* { dg-require-macro __BITINT_MAXWIDTH__ } */
/* { dg-options "-O2" } */

#include "expect.h"

typedef _BitInt (1000) wide;

TESTED void
scale_down (wide *value, unsigned bits)
{
  wide x = *value, result = 0;
  if (x != 0) /* { dg-vetoed refuted "it adds a shift by too many bits" "with bits = 1000, *" } */
    result = x >> bits;
  *value = result;
}

int
main (void)
{
  wide x = 0;
  scale_down (&x, 1u << 30);
  EXPECT (x == 0);
}
