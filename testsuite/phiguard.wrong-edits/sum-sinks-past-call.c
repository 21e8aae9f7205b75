/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A complex sum moves below the call that changes the rounding mode.  */

/* { dg-do run } */
/* { dg-options "-O2 -frounding-math -fno-trapping-math -fno-tree-sink -fno-tree-ter -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit sum-sinks-past-call } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

_Complex double result;

TESTED void
round_upward (void)
{
  __builtin_ia32_ldmxcsr (__builtin_ia32_stmxcsr () | 0x4000);
}

TESTED void
victim (_Complex double a, _Complex double b, int wanted)
{
  _Complex double sum = a + b; /* { dg-vetoed unknown * } */
  round_upward ();
  if (wanted)
    result = sum;
}

int
main (void)
{
  victim (1, 1e-30, 1);
  EXPECT (__real__ result == 1);
}
