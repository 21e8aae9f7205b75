/* SPDX-License-Identifier: GPL-3.0-or-later */
/* cselim sinks two stores in the other order.  The one to the array is marked
   as able to throw, but its record has just been written.  */

/* { dg-do compile } */
/* { dg-options "-O2 -fnon-call-exceptions -ftree-vectorize" } */
/* { dg-final { no-finding } } */

struct pool
{
  int used, offset;
  void *blocks[2];
};

void
take (struct pool *pool, int slot, int size, void *block)
{
  int used = pool->used + size;
  pool->used = used;
  if (size > pool->offset)
    {
      pool->blocks[slot] = 0;
      pool->used = used + 8;
    }
  else
    {
      pool->blocks[slot] = block;
      pool->used = used * 2;
    }
}
