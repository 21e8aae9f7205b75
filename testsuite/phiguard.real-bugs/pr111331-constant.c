/* SPDX-License-Identifier: GPL-3.0-or-later */
/* As pr111331.c, in a function whose result some callers need to be a
   constant.  A veto that lasts must let it fold there.  */

/* { dg-do run } */
/* { dg-options "-O1" } */
/* { dg-real-bug debian-12 debian-11 10.3.0 11.1.0 12.1.0 13.1.0 13.2.0 } */

#include "expect.h"

extern void is_not_constant (void) __attribute__ ((error ("not constant")));

static inline int
code_of (int temp)
{
  int code = 64;
  if (temp > 63) /* { dg-vetoed refuted "it changes the result" } */
    code = temp < 63 ? temp : 63;
  return code;
}

TESTED int
at_run_time (int temp)
{
  return code_of (temp);
}

int
main (void)
{
  if (code_of (5) != 64)
    is_not_constant ();
  EXPECT (at_run_time (70) == 63);
}
