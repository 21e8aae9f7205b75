/* The cast of ROOM is dropped, leaving a comparison of an int with an
   unsigned.  A later pass swaps the operands, and it becomes unsigned.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-fault cast-dropped } */
/* { dg-final { fails-unguarded } } */

__attribute__ ((noipa)) int
is_below (unsigned size, int steps)
{
  unsigned room = size * 3;
  int level = steps * 5;
  int bound = room;
  int below = 0;
  if (level < bound) /* { dg-vetoed refuted "it leaves malformed GIMPLE" "*GCC's verifier says: mismatching comparison operand types" } */
    below = 1;
  return below;
}

int
main (void)
{
  if (is_below (2, -1) != 1 || is_below (2, 9) != 0)
    __builtin_abort ();
  return 0;
}
