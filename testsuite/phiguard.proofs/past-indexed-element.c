/* SPDX-License-Identifier: GPL-3.0-or-later */
/* ifcombine computes an address beside an element that has just been read.
   That cannot wrap, though the prover does not see why.  */

/* { dg-do compile } */
/* { dg-options "-O2" } */
/* { dg-final { no-finding } } */

void deliver (const void *);

void
after_byte (const char *bytes, long i)
{
  long flags = bytes[i];
  if (flags & 1)
    {
      const void *next = bytes + i + 1;
      if (flags & 4)
	deliver (next);
    }
}

void
before_word (const int *words, unsigned long i)
{
  long flags = words[i + 1];
  if (flags & 1)
    {
      const void *previous = words + i;
      if (flags & 4)
	deliver (previous);
    }
}
