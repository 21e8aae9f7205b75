/* SPDX-License-Identifier: GPL-3.0-or-later */
/* For a sign test, the second bound lies below the signed maximum, not above
   it.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault minmax-sign-test-neighbour } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA unsigned f (unsigned x) { return (int) x < 0 ? x : 0x7ffffffeu; } /* { dg-vetoed refuted "it changes the result" "with x = 2147483647, * was 2147483646 and would be 2147483647" } */

int
main (void)
{
  return !(f (0x7fffffff) == 0x7ffffffe && f (-1u) == -1u);
}
