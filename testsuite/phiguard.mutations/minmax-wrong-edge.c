/* minmax_replacement removes the wrong edge.  The prover cannot follow what is
   left, but GCC's verifier rejects it.  */

/* { dg-do compile } */
/* { dg-options "-O1" } */
/* { dg-fault minmax-wrong-edge } */
/* { dg-final { fails-unguarded } } */

int
lower (int a, int b)
{
  int least = a;
  if (b < a) /* { dg-vetoed refuted "it leaves malformed GIMPLE" "GCC's verifier says: *" } */
    least = b;
  return least;
}
