/* Under -fnon-call-exceptions, ifcombine merges "a < b" and "a == b" into
   "!(a > b)", which is also true of a NaN.  */

/* { dg-do run } */
/* { dg-options "-O1 -fnon-call-exceptions" } */
/* { dg-real-bug 15.3.0 16.2.0 debian-17 } */

#include "expect.h"

int n_accepted;

TESTED void
accept (void)
{
  n_accepted++;
}

TESTED double
check (double level, double limit, double excess)
{
  if (level < limit) /* { dg-vetoed unknown "it moves a statement that may throw" -pass ifcombine } */
    goto within;
  if (level == limit)
    goto within;
  return excess;
within:
  accept ();
  return 0;
}

int
main (void)
{
  EXPECT (check (0, __builtin_nan (""), 3) == 3 && !n_accepted);
}
