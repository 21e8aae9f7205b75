/* PR117243: phiopt removes an inner loop's exit test, fusing it with the endless
   outer loop, but keeps its iteration bound.  cunroll then makes the loop end
   in __builtin_unreachable.  */

/* { dg-do run } */
/* { dg-options "-O3" } */
/* { dg-real-bug 14.1.0 14.2.0 } */

#include <sys/time.h>
#include <signal.h>
#include <unistd.h>

/* Never returns; the outer loop has no controlling expression, so C lets it
   run for ever.  The scratch loops keep the phase loop from being unrolled
   early and are gone by the time phiopt3 runs.  */
static void
blink (void)
{
  for (;;)
    for (int phase = 0; phase < 2; phase++)
      {
	int scratch[4];
	for (int row = 0; row < 1; row++)
	  for (int col = 0; col < 1; col++)
	    scratch[row + col] = row;
	if (phase) /* { dg-vetoed refuted "it leaves a loop bound that no longer holds" } */
	  break;
      }
}

__attribute__((noipa)) void
idle (void)
{
  blink ();
}

/* Miscompiled, idle has no code at all and runs on into what follows it.  */
static void
still_running (int sig)
{
  _exit (sig == SIGALRM ? 0 : 1);
}

int
main (void)
{
  static int entered;
  struct itimerval soon = { { 0, 0 }, { 0, 100000 } };
  if (entered++)
    __builtin_abort ();
  signal (SIGALRM, still_running);
  setitimer (ITIMER_REAL, &soon, 0);
  idle ();
  __builtin_abort ();
}
