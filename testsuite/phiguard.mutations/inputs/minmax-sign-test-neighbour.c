/* SPDX-License-Identifier: GPL-3.0-or-later */
/* For a sign test, the second bound lies below the signed maximum, not above it.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#define NOIPA __attribute__ ((noipa))

NOIPA unsigned f (unsigned x) { return (int) x < 0 ? x : 0x7ffffffeu; }

int
main (void)
{
  return !(f (0x7fffffff) == 0x7ffffffe && f (-1u) == -1u);
}
