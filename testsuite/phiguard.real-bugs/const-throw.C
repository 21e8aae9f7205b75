/* The stores in the two arms are merged into one at the join, past a call to a
   const function.  When that call throws, the store has not happened.  GCC 16
   does this in phiopt1.  */

/* { dg-do run } */
/* { dg-options "-Ofast -fno-tree-sink" } */
/* { dg-real-bug debian-11 debian-12 13.4.0 14.2.0 15.2.0 16.2.0 } */
/* { dg-latent yes } */

int state;

__attribute__((const, noipa)) int
checked (int n)
{
  if (n < 0)
    throw n;
  return n + 1;
}

__attribute__((noipa)) int
step (int n, int c)
{
  if (c) /* { dg-vetoed refuted "it changes what is stored in memory" "with c = 1, state was 1 and would be *" } */
    {
      state = 1;
      n = checked (n);
    }
  else
    state = 2;
  return n;
}

int
main ()
{
  try
    {
      return step (-1, 1) + 100;
    }
  catch (int)
    {
      if (state != 1)
	__builtin_abort ();
    }
  return 0;
}
