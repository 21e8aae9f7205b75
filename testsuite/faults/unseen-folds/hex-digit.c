/* { dg-do run } */
/* { dg-options "-O2" } */

__attribute__ ((noipa)) int
low_digit (int v)
{
  int n = v & 15;
  return n < 10 ? n + '0' : n + ('a' - 10);
}

__attribute__ ((noipa)) unsigned
top_digit (unsigned v)
{
  unsigned n = v >> 28;
  if (n > 9)
    return n + ('A' - 10);
  return n + '0';
}

int
main (void)
{
  for (unsigned i = 0; i < 16; i++)
    if (low_digit (i) != "0123456789abcdef"[i]
	|| top_digit (i << 28) != (unsigned) "0123456789ABCDEF"[i])
      __builtin_abort ();
  return 0;
}
