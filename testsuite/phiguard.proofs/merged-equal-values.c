/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tail merging sends a path to a block that computes again what the path had
   in another name.  */

/* { dg-do compile } */
/* { dg-require-gcc 16- } */
/* { dg-options "-O2" } */
/* { dg-final { log-has {.rewrite == "tail-merging"} } } */
/* { dg-final { all-proved } } */

static inline unsigned long *
true_head (unsigned long *page)
{
  asm goto ("" : : : : mapped);
  return page;
mapped:
  if (((unsigned long) page & 4095) == 0 && (*(volatile unsigned long *) page & 64))
    {
      unsigned long head = *(volatile unsigned long *) &page[9];
      if (__builtin_expect (head & 1, 1))
	return (unsigned long *) (head - 1);
    }
  return page;
}

unsigned long
head_of (unsigned long *page)
{
  unsigned long head = *(volatile unsigned long *) &page[1];
  if (__builtin_expect (head & 1, 0))
    return head - 1;
  return (unsigned long) true_head (page);
}
