/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The sink pass moves a division below the call that clears its exception.  */

/* { dg-do run } */
/* { dg-options "-O2 -lm" } */
/* { dg-require-macro __linux__ } */
/* { dg-real-bug debian-12 16.2.0 } */

#include <fenv.h>

#include "expect.h"

double result;

TESTED void
divide_then_clear (double a, double b, int wanted)
{
  double quotient = a / b; /* { dg-vetoed unknown "it adds a floating-point trap" -pass sink } */
  feclearexcept (FE_ALL_EXCEPT);
  if (wanted)
    result = quotient;
}

static __attribute__ ((noinline)) void
clear_all (void)
{
  feclearexcept (FE_ALL_EXCEPT);
}

TESTED void
divide_then_call (double a, double b, int wanted)
{
  double quotient = a / b; /* { dg-vetoed unknown "it adds a floating-point trap" -pass sink } */
  clear_all ();
  if (wanted)
    result = quotient;
}

int
main (void)
{
  divide_then_clear (1, 0, 1);
  EXPECT (!fetestexcept (FE_DIVBYZERO));
  divide_then_call (1, 0, 1);
  EXPECT (!fetestexcept (FE_DIVBYZERO));
}
