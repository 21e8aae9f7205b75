/* Merely loading a signalling NaN into the x87 is an invalid operation.  */

/* { dg-do run } */
/* { dg-require-gcc -13 16- } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2 -mfpmath=387 -fsignaling-nans -Wl,--no-as-needed -lm" } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"
#include <fenv.h>

struct span
{
  double low, high;
};

TESTED double
end (struct span *span, int wants_low)
{
  return wants_low ? span->low : span->high; /* { dg-vetoed refuted "it adds a floating-point trap" } */
}

int
main (void)
{
  static struct span span = { 1, __builtin_nans ("") };
  feclearexcept (FE_ALL_EXCEPT);
  EXPECT (end (&span, 1) == 1 && !fetestexcept (FE_INVALID));
}
