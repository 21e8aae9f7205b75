/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An asm goto swaps its labels, and keeps its edges.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-require-macro __x86_64__ } */
/* { dg-scripted-edit all/swap-labels:0:0 } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED int
victim (void)
{
  __asm__ goto ("jmp %l0" : : : : first, second); /* { dg-vetoed refuted "it changes which way the code goes" -pass forwprop } */
  return 0;
first:
  return 1;
second:
  return 2;
}

int
main (void)
{
  EXPECT (victim () == 1);
}
