/* A conversion is factored out of a PHI whose constant does not fit the narrow
   type.  */

/* { dg-do run } */
/* { dg-options "-O1" } */
/* { dg-fault factor-unfit-constant } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED int
byte_or_marker (int present, unsigned char byte)
{
  int result = 300;
  if (present) /* { dg-vetoed refuted "it changes the result" "with present = 0, result was 300 and would be 44" } */
    result = byte;
  return result;
}

int
main (void)
{
  EXPECT (byte_or_marker (0, 7) == 300);
}
