/* PR117243: phiopt removes the branch by which an inner loop falls back to the
   outer one, fusing them into one unbounded loop, but leaves the inner loop's
   iteration bound in place.  The unroller then ends the loop after 8
   rounds.  */

/* { dg-do run } */
/* { dg-options "-O3" } */
/* { dg-real-bug debian-12 12.1.0 } */

#include <signal.h>
#include <unistd.h>

static volatile sig_atomic_t woken;

static void
wake (int sig)
{
  (void) sig;
  woken = 1;
}

/* Turns a dial round and round until the timer fires.  */
__attribute__((noipa)) int
turn_dial (void)
{
  /* The notch is 32.  It is summed here so that it becomes a constant only
     after the early unroller has looked at the dial loop.  */
  unsigned char part[4];
  int notch = 0;
  for (int i = 0; i < 4; i++)
    part[i] = 8;
  for (int i = 0; i < 4; i++)
    notch += part[i];

  for (;;)
    {
      unsigned char angle = 3;
      do
	{
	  if (woken)
	    return angle;
	  angle += notch;
	}
      while (angle != 3); /* { dg-vetoed refuted "it leaves a loop bound that no longer holds" "with angle = 3, *at most 7 times" } */
    }
}

int
main (void)
{
  signal (SIGALRM, wake);
  ualarm (50000, 0);
  turn_dial ();
  if (!woken)
    __builtin_abort ();
  return 0;
}
