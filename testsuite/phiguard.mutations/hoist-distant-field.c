/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The test that both fields lie in one cache line ignores the distance
   between them.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault hoist-distant-field } */
/* { dg-final { fails-unguarded } } */

#include <sys/mman.h>
#define NOIPA __attribute__ ((noipa))

struct s { int a; int b __attribute__ ((aligned (4096))); };
NOIPA int f (struct s *p, int c) { return c ? p->a : p->b; } /* { dg-vetoed refuted "it reads memory that may not be readable" } */

int
main (void)
{
  struct s *p = mmap (0, sizeof *p, PROT_READ | PROT_WRITE,
  		    MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  p->a = 7;
  mprotect (&p->b, 4096, PROT_NONE);
  return !(f (p, 1) == 7);
}
