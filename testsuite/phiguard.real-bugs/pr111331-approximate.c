/* As pr111331.c, with an input that is not modelled exactly.  The fault is a
   finding if some value that the input can surely have shows it, or if every
   value does.  */

/* { dg-do run } */
/* { dg-options "-O1" } */
/* { dg-real-bug debian-12 debian-11 10.3.0 11.1.0 12.1.0 13.1.0 13.2.0 } */

#include "expect.h"

TESTED int
of_float (float reading)
{
  int temp = reading, code = 64;
  if (temp > 63) /* { dg-vetoed refuted "it changes the result" "with temp = *, code was 63 and would be 64" } */
    code = temp < 63 ? temp : 63;
  return code;
}

/* Nothing is known of what strlen can give, and only some lengths show it.  */
TESTED int
of_length (const char *text)
{
  int length = __builtin_strlen (text), code = 64;
  if (length > 63) /* { dg-vetoed unknown "it * not modelled" } */
    code = length < 63 ? length : 63;
  return code;
}

int
main (void)
{
  char text[80] = { 0 };
  __builtin_memset (text, 'x', 70);
  EXPECT (of_float (70.5f) == 63);
  EXPECT (of_length (text) == 63);
}
