/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A copy by way of a temporary becomes a direct one between places that
   overlap.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit copy-overlaps } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

struct line { char text[64]; };

union shifted
{
  struct line early;
  struct { char gap[8]; struct line late; };
} buffer;

TESTED void
victim (union shifted *both)
{
  struct line kept = both->early;
  both->late = kept; /* { dg-vetoed unknown "it copies between places that may overlap" } */
}

int
main (void)
{
  for (int i = 0; i < 64; i++)
    buffer.early.text[i] = i;
  victim (&buffer);
  for (int i = 0; i < 64; i++)
    EXPECT (buffer.late.text[i] == i);
}
