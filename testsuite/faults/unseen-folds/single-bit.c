/* { dg-do run } */
/* { dg-options "-O2" } */

__attribute__ ((noipa)) int
is_pow2 (unsigned x)
{
  if (x == 0)
    return 0;
  return (x & (x - 1)) == 0;
}

__attribute__ ((noipa)) int
valid_alignment (unsigned long a)
{
  if (a > 0)
    return !(a & (a - 1));
  return 0;
}

int
main (void)
{
  for (unsigned i = 0; i < 300; i++)
    {
      int expected = __builtin_popcount (i) == 1;
      if (is_pow2 (i) != expected || valid_alignment (i) != expected)
	__builtin_abort ();
    }
  return 0;
}
