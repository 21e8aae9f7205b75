/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A lone conversion is hoisted although the other PHI argument is not the converted constant.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#define NOIPA __attribute__ ((noipa))

NOIPA long long f (int x) { return x != 5 ? x : 1LL << 40; }

int
main (void)
{
  return !(f (5) == 1LL << 40 && f (3) == 3);
}
