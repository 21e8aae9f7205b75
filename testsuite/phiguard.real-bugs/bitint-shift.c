/* value_replacement turns "x == 0 ? 0 : x << n" into the shift alone.  A wide
   _BitInt is shifted by indexing its limbs, so a count out of range reads far
   outside the value even when that is zero.  */

/* { dg-do run } */
/* { dg-require-macro __BITINT_MAXWIDTH__ } */
/* { dg-options "-O2" } */
/* { dg-real-bug 14.2.0 15.2.0 16.2.0 } */
/* { dg-latent yes } */

typedef unsigned _BitInt(512) wide;

/* N is in range unless *X is zero.  */
__attribute__((noipa)) void
shift (wide *result, const wide *p, int n)
{
  wide x = *p;
  *result = x == 0 ? 0 : x << n; /* { dg-vetoed refuted "it adds a shift by too many bits" "with n = 512, *" } */
}

int
main (void)
{
  wide x = 0, result = 1;
  shift (&result, &x, (1 << 30) + 1);
  if (result != 0)
    __builtin_abort ();
  return 0;
}
