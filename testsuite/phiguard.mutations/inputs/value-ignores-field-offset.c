/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The address of any field is taken for its object's address.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

#define NOIPA __attribute__ ((noipa))

struct s { int a, b; };
NOIPA int *f (struct s *p) { return p ? &p->b : 0; }

int
main (void)
{
  struct s v;
  return !(f (&v) == &v.b && !f (0));
}
