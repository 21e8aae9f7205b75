/* PR118922: value_replacement takes a middle block that holds only a PHI, and
   has a second predecessor, for an empty one.  It removes the edge into that
   block, so the PHI's value is never updated again.  */

/* { dg-do run } */
/* { dg-options "-O1" } */
/* { dg-real-bug debian-12 12.1.0 13.1.0 13.2.0 13.3.0 } */

int next_of[8] = { 0, 3, 0, 5, 0, 6, 0, 0 };

/* Follows next_of[] from NODE until it gets to GOAL.  */
__attribute__((noipa)) int
walk (int node, int goal)
{
  int here, ahead;
  goto arrive;

advance:
  ahead = next_of[here];
  if (node == 0) /* { dg-vetoed refuted "it changes the result" "*here was *" } */
    {
      here = 0;
      goto compare;
    }
  node = ahead;
arrive:
  here = node;
compare:
  if (here != goal)
    goto advance;
  return here;
}

int
main (void)
{
  if (walk (1, 6) != 6)
    __builtin_abort ();
  return 0;
}
