/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A PHI is taken for a copy when its first two arguments agree, whatever the
   others are.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=all" } */
/* { dg-fault forwprop-skips-phi-argument } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

int firsts, seconds;

TESTED int
pick (int first, int second, int a, int b)
{
  int result = a;
  if (first)
    firsts++;
  else if (second)
    seconds++;
  else
    result = b;
  return result; /* { dg-vetoed refuted "it changes the result" } */
}

int
main (void)
{
  EXPECT (pick (1, 0, 3, 4) == 3);
  EXPECT (pick (0, 0, 3, 4) == 4);
}
