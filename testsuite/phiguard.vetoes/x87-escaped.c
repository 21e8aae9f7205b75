/* A callee copies a signalling NaN into a local, and the x87 would make it
   quiet on the way back.  */

/* { dg-do run } */
/* { dg-require-gcc 12- } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2 -mfpmath=387 -fallow-store-data-races" } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED void
copy (void *to, const void *from)
{
  __builtin_memcpy (to, from, sizeof (double));
}

TESTED void
carry (void *out, const void *in, int replaces, double real)
{
  double slot;
  copy (&slot, in);
  real *= 3;
  if (replaces) /* { dg-vetoed unknown "it computes with an unused float that may be a signalling NaN" } */
    slot = real;
  copy (out, &slot);
}

int
main (void)
{
  long long in = 0x7ff0000000000001, out;
  carry (&out, &in, 0, 1);
  EXPECT (out == in);
}
