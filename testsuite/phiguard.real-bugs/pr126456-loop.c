/* PR126456 in a loop that can be vectorised: "a <= 40 ? MIN (a, s) : MIN (s,
   39)" becomes a MIN of all three.  If phiopt leaves it alone, if-conversion
   makes the same wrong fold later in GCC 14 and 15.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-real-bug 14.2.0 15.2.0 16.2.0 } */

int level[64], supply[64], grant[64];

__attribute__((noipa)) void
cap_all (void)
{
  for (int i = 0; i < 64; i++)
    {
      int a = level[i], s = supply[i], g;
      if (a <= 40) /* { dg-vetoed refuted "it changes the result" "with a = 40, s = 40, g was 40 and would be 39" } */
	g = a < s ? a : s;
      else
	g = s > 39 ? 39 : s;
      grant[i] = g;
    }
}

int
main (void)
{
  for (int i = 0; i < 64; i++)
    level[i] = 36 + i / 8, supply[i] = 36 + i % 8;
  cap_all ();
  for (int i = 0; i < 64; i++)
    {
      volatile int limit = level[i] <= 40 ? level[i] : 39;
      if (grant[i] != (supply[i] < limit ? supply[i] : limit))
	__builtin_abort ();
    }
  return 0;
}
