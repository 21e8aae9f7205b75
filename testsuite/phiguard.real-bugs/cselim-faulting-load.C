/* Under -fnon-call-exceptions, cselim sinks a store past a load that throws.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2 -fnon-call-exceptions -fno-ssa-phiopt -fno-tree-sink" } */
/* { dg-real-bug debian-12 13.4.0 14.4.0 15.3.0 16.2.0 debian-17 } */

#include <signal.h>

#include "expect.h"

double latest;

TESTED double
record (double value, bool has_limit, double *__restrict limit)
{
  double found = 0;
  if (has_limit) /* { dg-vetoed refuted "it changes what is stored in memory" -pass cselim } */
    {
      latest = value;
      found = *limit;
    }
  else
    latest = value;
  return found;
}

int
main ()
{
  signal (SIGSEGV, [] (int) { throw 0; });
  try
    {
      record (4, true, nullptr);
    }
  catch (int)
    {
    }
  EXPECT (latest == 4);
}
