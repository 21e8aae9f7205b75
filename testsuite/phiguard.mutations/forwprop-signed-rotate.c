/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Two shifts become a rotation, although the right shift copies the sign
   bit.  */

/* { dg-do run } */
/* { dg-options "-O2 -fwrapv -fplugin-arg-phiguard-passes=all" } */
/* { dg-fault forwprop-signed-rotate } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED int
spread (int x)
{
  return (x << 8) | (x >> 24); /* { dg-vetoed refuted "it changes the result" } */
}

int
main (void)
{
  EXPECT (spread (-0x7f000000) == -0x7f);
}
