/* No known report: cselim makes a conditional long double store unconditional
   by loading and storing back the old contents.  That carries only 10 of the
   16 bytes, yet counts as overwriting all 16, so an earlier integer store is
   lost.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-require-macro __SIZEOF_INT128__ } */
/* { dg-real-bug debian-12 debian-11 10.3.0 11.1.0 12.1.0 13.1.0 13.2.0 13.3.0 14.1.0 14.2.0 14.3.0 15.1.0 15.2.0 16.1.0 16.2.0 } */

typedef unsigned __int128 u128;

__attribute__((noipa)) void
fill_cell (void *cell, int as_real, u128 whole, long double real)
{
  *(u128 *) cell = whole;
  if (as_real) /* { dg-vetoed refuted "it stores back a value that lacks some of the bytes it overwrites" "with as_real = 0, *" } */
    *(long double *) cell = real;
}

int
main (void)
{
  u128 whole = (u128) 0x1122334455663fffULL << 64 | 0x8000000000000000ULL;
  void *cell = __builtin_calloc (1, sizeof whole);
  if (!cell)
    return 0;
  fill_cell (cell, 0, whole, 2.5L);
  if (*(u128 *) cell != whole)
    __builtin_abort ();
  __builtin_free (cell);
  return 0;
}
