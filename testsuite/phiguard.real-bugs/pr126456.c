/* PR126456: a match.pd pattern turns "a <= 40 ? MIN (a, s) : MIN (s, 39)" into
   a MIN of all three, which is wrong when A is 40 and S is at least 40.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-real-bug 14.2.0 15.2.0 16.2.0 } */

__attribute__((noipa)) int
cap (int a, int s)
{
  int g;
  if (a <= 40) /* { dg-vetoed refuted "it changes the result" "with a = 40, s = 40, g was 40 and would be 39" } */
    g = a < s ? a : s;
  else
    g = s > 39 ? 39 : s;
  return g;
}

int
main (void)
{
  for (volatile int a = 36; a < 44; a++)
    for (volatile int s = 36; s < 44; s++)
      {
	volatile int limit = a <= 40 ? a : 39;
	if (cap (a, s) != (s < limit ? s : limit))
	  __builtin_abort ();
      }
  return 0;
}
