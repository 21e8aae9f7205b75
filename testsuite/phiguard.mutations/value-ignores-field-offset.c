/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The address of any field is taken for its object's address.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault value-ignores-field-offset } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

struct s { int a, b; };
NOIPA int *f (struct s *p) { return p ? &p->b : 0; } /* { dg-vetoed refuted "it changes the result" } */

int
main (void)
{
  struct s v;
  return !(f (&v) == &v.b && !f (0));
}
