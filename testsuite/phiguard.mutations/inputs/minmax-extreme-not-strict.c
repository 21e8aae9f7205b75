/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Equality with the maximum becomes >= MAX - 1, not > MAX - 1.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#define NOIPA __attribute__ ((noipa))

NOIPA unsigned f (unsigned x)
{
  if (x == -1u)
    x = -3u;
  return x;
}

int
main (void)
{
  return !(f (-2u) == -2u && f (-1u) == -3u);
}
