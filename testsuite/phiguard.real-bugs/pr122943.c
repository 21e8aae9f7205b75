/* PR122943: switchconv checks the bounds of its table on a 128-bit index that
   it has already narrowed.  */

/* { dg-do run } */
/* { dg-require-macro __SIZEOF_INT128__ } */
/* { dg-options "-O2" } */
/* { dg-real-bug 14.1.0 15.1.0 } */

__attribute__((noipa)) int
unit_size (__int128 unit)
{
  int size = -1;
  switch (unit) /* { dg-vetoed refuted "it changes the result" "with unit = *" -pass switchconv -rewrite look-up } */
    {
    case 0: size = 1; break;
    case 1: size = 12; break;
    case 2: size = 144; break;
    case 3: size = 20; break;
    }
  return size;
}

int
main (void)
{
  if (unit_size (((__int128) 3 << 64) + 1) != -1)
    __builtin_abort ();
  return 0;
}
