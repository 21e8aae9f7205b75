/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A store before a loop counts as proof inside it, although the loop has a
   call.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault store-across-back-edge } */
/* { dg-final { fails-unguarded } } */

#include <sys/mman.h>

#define NOIPA __attribute__ ((noipa))

int page[1024] __attribute__ ((aligned (4096)));
int left = 3;
NOIPA int more (void) { mprotect (page, 4096, PROT_READ); return --left; }
NOIPA int wanted (void) { return 1; }
NOIPA int f (int *p, int v)
{
  int n = wanted ();
  *p = 1;
  do
    {
      if (n > 5) /* { dg-vetoed refuted "it adds a store to memory that may not be writable" } */
	*p = v;
      n = more ();
    }
  while (n);
  return *p;
}

int
main (void)
{
  return !(f (page, 7) == 1);
}
