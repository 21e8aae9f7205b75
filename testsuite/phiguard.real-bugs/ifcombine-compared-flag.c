/* ifcombine makes the test of FLAG unconditional.  A later pass joins the two
   tests into (FLAG | ABSENT) ^ 1, by a range that holds only if FLAG is there.  */

/* { dg-do run } */
/* { dg-options "-O2 -fno-tree-reassoc" } */
/* { dg-real-bug 14.4.0 16.2.0 } */
/* { dg-latent yes } */

/* FLAG is 0 or 1 if the low bit of STATE says that it is there.  */
__attribute__((noipa)) int
is_clear (int state, unsigned flag)
{
  unsigned absent = (state & 1) ^ 1;
  int result = 0;
  if (!absent) /* { dg-vetoed refuted "it relies on a recorded range where that may not hold" } */
    {
      if (flag > 1)
	__builtin_unreachable ();
      if (!flag)
	result = 1;
    }
  return result;
}

int
main (void)
{
  return is_clear (0, 90) != 0;
}
