/* SPDX-License-Identifier: GPL-3.0-or-later */
/* reassoc puts a comparison that signals where its operand is defined, ahead
   of the test that guarded it.  */

/* { dg-do compile } */
/* { dg-require-gcc 16 } */
/* { dg-options "-O1 -fno-signed-zeros -fplugin-arg-phiguard-passes=reassoc" } */

void note (int);

void
check (double level, double limit)
{
  if (level == 0)
    if ((level < limit ? level : limit) == 0) /* { dg-vetoed refuted "it adds a floating-point trap" } */
      note (1);
}
