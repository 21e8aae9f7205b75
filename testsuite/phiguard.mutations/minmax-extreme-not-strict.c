/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Equality with the maximum becomes >= MAX - 1, not > MAX - 1.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault minmax-extreme-not-strict } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA unsigned f (unsigned x)
{
  if (x == -1u) /* { dg-vetoed refuted "it changes the result" "with x = 4294967294, x was 4294967294 and would be 4294967293" } */
    x = -3u;
  return x;
}

int
main (void)
{
  return !(f (-2u) == -2u && f (-1u) == -3u);
}
