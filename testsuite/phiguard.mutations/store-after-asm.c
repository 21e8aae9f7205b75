/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An asm that clobbers memory does not end the proof that a place is
   writable.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault store-after-asm } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

static int page[1024] __attribute__ ((aligned (4096)));
NOIPA int f (int *p, int c, int v)
{
  long result = 10;
  *p = 1;
  /* mprotect (p, 4096, PROT_READ), on x86-64 Linux.  */
  __asm__ volatile ("syscall" : "+a" (result) : "D" (p), "S" (4096L), "d" (1L)
		    : "rcx", "r11", "memory");
  if (c) /* { dg-vetoed refuted "it adds a store to memory that may not be writable" "with c = 0, *" } */
    *p = v;
  return result;
}

int
main (void)
{
  return !(f (page, 0, 2) == 0 && page[0] == 1);
}
