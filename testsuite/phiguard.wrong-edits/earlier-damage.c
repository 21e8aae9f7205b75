/* Another pass has broken dominance.  phiopt makes a good rewrite in the same
   function, and gets no blame.  */

/* { dg-do compile } */
/* { dg-options "-O1 -fno-checking" } */
/* { dg-sabotage use-value-on-other-edge earlier } */
/* { dg-final { fails-unguarded -fchecking } } */
/* { dg-final { no-finding } } */

#include "diamond.h"

TESTED int
choose (int first, int x)
{
  int result;
  if (first)
    result = first_source (x) * 3;
  else
    result = second_source (x) * 5;
  if (result < x) /* { dg-proved min-max } */
    result = x;
  return result;
}
