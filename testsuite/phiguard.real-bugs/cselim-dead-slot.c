/* An earlier store through P lets cselim make a later one unconditional,
   although the array that P points into has died in between.  Another array
   has taken over its stack slot, and is overwritten.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-real-bug debian-12 } */
/* { dg-latent yes } */

__attribute__((noipa)) void
use (int *p)
{
}

/* IS_LIVE is never set: P dangles by the time it is tested.  */
__attribute__((noipa)) int
run (int i, int is_live)
{
  int *p;
  {
    int first[64];
    use (first);
    p = first + i;
    *p = 1;
  }
  int second[64];
  second[i] = 5;
  if (is_live) /* { dg-vetoed refuted "it adds a store to memory that may not be writable" "with is_live = 0, *" } */
    *p = 2;
  use (second);
  return second[i];
}

int
main (void)
{
  if (run (3, 0) != 5)
    __builtin_abort ();
  return 0;
}
