/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A user that tests <= is judged as if it tested <.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O1" } */
/* { dg-fault value-user-at-boundary } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

NOIPA int f (int x)
{
  int r = x == 4 ? 9 : x; /* { dg-vetoed refuted "it changes the result" "with x = 4, * was 9 and would be 4" } */
  return r <= 4;
}

int
main (void)
{
  return !(f (4) == 0 && f (3) == 1);
}
