/* SPDX-License-Identifier: GPL-3.0-or-later */
/* forwprop folds an unsigned A - (A + B) to the negation of a signed B, which
   overflows for the least int although the sum did not.  */

/* { dg-do compile } */
/* { dg-require-gcc 12.2.0 } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=forwprop" } */

unsigned
distance_back (int start, int step)
{
  int end = start + step;
  unsigned from = start, to = end;
  return from - to; /* { dg-vetoed refuted "it adds a signed overflow" "with step = -2147483648, *" } */
}
