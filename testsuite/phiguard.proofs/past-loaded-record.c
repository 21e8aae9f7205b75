/* ifcombine computes the address after a record on every path.  The record has
   just been read, so that address cannot wrap.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-final { no-finding } } */

struct header { long flags, size; };

const void *payload;

__attribute__((noipa)) void
deliver (const void *start)
{
  payload = start;
}

__attribute__((noipa)) void
receive (const struct header *h)
{
  long flags = h->flags;
  if (flags & 1) /* { dg-proved .* 11-12 } */
    {
      const struct header *after = h + 1;
      if (flags & 4)
	deliver (after);
    }
}

int
main (void)
{
  struct header h = { 5, 0 };
  receive (&h);
  return payload != &h + 1;
}
