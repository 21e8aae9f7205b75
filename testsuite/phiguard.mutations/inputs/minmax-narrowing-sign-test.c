/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A sign test of a narrowed value is taken for a comparison of the whole value.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#define NOIPA __attribute__ ((noipa))

NOIPA unsigned f (unsigned x) { return (signed char) x < 0 ? 127 : x; }
NOIPA unsigned h (unsigned x) { return (signed char) x < 0 ? x : 127; }

int
main (void)
{
  return !(f (256) == 256 && h (256) == 127);
}
