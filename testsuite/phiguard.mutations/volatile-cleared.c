/* A volatile load ahead of a rewritten branch loses its flag and is deleted as
   dead, so the closed page that it should touch raises no signal.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-fault volatile-cleared } */
/* { dg-final { fails-unguarded } } */

#include <signal.h>
#include <sys/mman.h>
#include <unistd.h>

static void
touched (int number)
{
  _exit (number != SIGSEGV);
}

__attribute__ ((noipa)) int
acknowledge (volatile int *status, int a, int b)
{
  (void) *status;
  if (a > b) /* { dg-vetoed refuted "it leaves malformed GIMPLE" "*a volatile access is not marked as one" } */
    a = b;
  return a;
}

int
main (void)
{
  int *page = mmap (0, 4096, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (page == MAP_FAILED)
    return 0;
  signal (SIGSEGV, touched);
  acknowledge (page, 1, 2);
  __builtin_abort ();
}
