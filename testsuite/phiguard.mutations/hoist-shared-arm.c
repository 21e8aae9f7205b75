/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Loads are hoisted out of an arm that has another predecessor.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault hoist-shared-arm } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

struct s { int a, b; } v = { 11, 22 };
NOIPA int f (struct s *p, int *q, int d)
{
  int r;
  if (d || *q) /* { dg-vetoed refuted "it uses a value that its definition does not dominate" "r_* is defined in block * and used by a PHI *" } */
    r = p->a;
  else
    r = p->b;
  return r;
}

int
main (void)
{
  return !(f (&v, 0, 1) == 11 && f (&v, &(int) { 0 }, 0) == 22);
}
