/* phiopt also loads the neighbouring field, which another thread is writing,
   and ThreadSanitizer fails a program that has no race.  conda-forge's
   GCC 10 lacks the static library.  */

/* { dg-do run } */
/* { dg-require-gcc 11- } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2 -fsanitize=thread -static-libtsan -pthread" } */
/* { dg-real-bug debian-12 13.4.0 14.2.0 } */

#include <pthread.h>

struct tally { long mine, theirs; } tally;

__attribute__((noipa)) long
read_count (const struct tally *t, int of_them)
{
  long count;
  if (__builtin_expect (of_them, 1)) /* { dg-vetoed unknown "it adds a load that may race with another thread" } */
    count = t->theirs;
  else
    count = t->mine;
  return count;
}

static void *
work (void *unused)
{
  tally.theirs = 1;
  return unused;
}

int
main (void)
{
  pthread_t worker;
  pthread_create (&worker, 0, work, 0);
  long count = read_count (&tally, 0);
  pthread_join (worker, 0);
  return count;
}
