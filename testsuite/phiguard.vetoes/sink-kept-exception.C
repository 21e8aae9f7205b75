/* sink moves a pure call into the one arm that uses it, although its exception
   must be kept.  */

/* { dg-do run } */
/* { dg-options "-O2 -fno-delete-dead-exceptions -fplugin-arg-phiguard-passes=sink" } */
/* { dg-require-gcc 12- } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

__attribute__ ((noipa, pure)) int
validate (const int *code)
{
  if (*code < 0)
    throw *code;
  return *code;
}

TESTED int
if_wanted (int *code, int wanted)
{
  int valid = validate (code); /* { dg-vetoed unknown "it involves an operation that is not modelled" -pass sink } */
  return wanted ? valid * 3 + 1 : 0;
}

int
main ()
{
  int code = -1;
  bool has_thrown = false;
  try
    {
      if_wanted (&code, 0);
    }
  catch (int)
    {
      has_thrown = true;
    }
  EXPECT (has_thrown);
}
