/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One clamp case does not check whether the inner operation is MIN or MAX.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault minmax-inner-kind } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (int x)
{
  int r = 100;
  if (x < 100) /* { dg-vetoed refuted "it changes the result" "with x = *, r was 100 and would be 10" } */
    r = x < 10 ? x : 10;
  return r;
}

int
main (void)
{
  return !(f (200) == 100 && f (50) == 10);
}
