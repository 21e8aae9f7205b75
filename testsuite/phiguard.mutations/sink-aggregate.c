/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Two stores of a whole structure are merged through a PHI.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault sink-aggregate } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

struct s { int v[8]; } a = { { 1 } }, b = { { 2 } }, d;
NOIPA int f (int c)
{
  if (c) /* { dg-vetoed crashed "it crashes the pass" "the pass stops with: in make_ssa_name_fn, *" } */
    d = a;
  else
    d = b;
  return d.v[0];
}

int
main (void)
{
  return !(f (1) == 1 && f (0) == 2);
}
