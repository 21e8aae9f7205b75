/* No known report: cselim makes a conditional double store unconditional by
   loading and storing back the old contents.  The x87 makes a signalling NaN
   quiet as it loads one, so an earlier integer store loses a bit.  */

/* { dg-do run } */
/* { dg-options "-O2 -mfpmath=387" } */
/* { dg-require-macro __x86_64__ } */
/* { dg-real-bug debian-12 debian-11 10.3.0 13.3.0 14.2.0 15.2.0 16.2.0 } */

typedef unsigned long long u64;

__attribute__((noipa)) void
fill_cell (void *cell, int as_real, u64 whole, double real)
{
  *(u64 *) cell = whole;
  if (as_real) /* { dg-vetoed refuted "it stores back a value that lacks some of the bytes it overwrites" "with as_real = 0, *" } */
    *(double *) cell = real;
}

int
main (void)
{
  u64 whole = 0x7ff0000000000001ULL;
  void *cell = __builtin_calloc (1, sizeof whole);
  if (!cell)
    return 0;
  fill_cell (cell, 0, whole, 2.5);
  if (*(u64 *) cell != whole)
    __builtin_abort ();
  __builtin_free (cell);
  return 0;
}
