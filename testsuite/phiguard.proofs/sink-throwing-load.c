/* SPDX-License-Identifier: GPL-3.0-or-later */
/* sink moves a load that may throw, with a sum that the old code had shown not
   to overflow.  */

/* { dg-do compile } */
/* { dg-require-gcc 12- } */
/* { dg-options "-O2 -fnon-call-exceptions -fplugin-arg-phiguard-passes=sink" } */
/* { dg-final { no-finding } } */

int
round_up (const int *width, int is_wanted, int other)
{
  int rounded = *width + 7;
  if (is_wanted)
    return rounded / other;
  return 0;
}
