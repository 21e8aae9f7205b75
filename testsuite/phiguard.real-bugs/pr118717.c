/* PR118717: cselim sinks two equal stores into the join block although their
   index is an SSA name tied to an abnormal edge and is redefined on the way.
   Two versions of it are then live at once and cannot be coalesced.  */

/* { dg-do run } */
/* { dg-options "-O3" } */
/* { dg-real-bug debian-12 debian-11 10.3.0 11.1.0 12.1.0 13.1.0 13.2.0 13.3.0 14.1.0 14.2.0 } */

#include <setjmp.h>

jmp_buf recover;
int colour[8], last_left, last_right;

__attribute__((noipa)) void
visit (int cell)
{
  (void) cell;
}

/* Nothing calls longjmp; setjmp is here for its abnormal edges.  The second
   store in each arm keeps the sink pass, which has the same flaw, out of it.  */
__attribute__((noipa)) int
paint (int left, int cell, int seed)
{
  if (setjmp (recover))
    return cell;
  visit (cell);
  if (left) /* { dg-vetoed refuted "it makes names tied by abnormal edges overlap" "cell_* is still live where cell_* is defined*" } */
    {
      colour[cell] = 1;
      last_left = seed;
      cell = seed + 1;
    }
  else
    {
      colour[cell] = 7;
      last_right = seed;
      cell = seed * 3;
    }
  visit (cell);
  return 0;
}

int
main (void)
{
  if (paint (1, 2, 3) != 0 || colour[2] != 1 || colour[4] != 0)
    __builtin_abort ();
  return 0;
}
