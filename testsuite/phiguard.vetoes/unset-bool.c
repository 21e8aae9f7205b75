/* A _Bool that may be unset is loaded only to be copied, as a pass that splits up
   records does.  phiopt then lets its stray bits through an OR.  */

/* { dg-do run } */
/* { dg-require-gcc 14- } */
/* { dg-options "-O2" } */

#include "expect.h"

_Bool last;

TESTED _Bool
value_or_true (const _Bool *first, const _Bool *second, int is_absent)
{
  _Bool value = second ? *second : *first;
  last = value;
  __asm__ volatile ("" : : : "memory");
  _Bool result = 1;
  if (!is_absent) /* { dg-vetoed unknown "it computes with a value from memory that may be unset" } */
    result = value;
  return result;
}

int
main (void)
{
  _Bool given;
  __builtin_memset (&given, 0xaa, sizeof given);
  volatile int result = value_or_true (&given, 0, 1);
  EXPECT (result == 1);
}
