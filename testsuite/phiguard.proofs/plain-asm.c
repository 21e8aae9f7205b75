/* An asm that is not volatile has no side effect, so ifcombine may run it
   early.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-final { all-proved } } */

unsigned sent;

__attribute__((noipa)) void
send (unsigned word)
{
  sent = word;
}

__attribute__((noipa)) void
forward (unsigned flags, unsigned word)
{
  if (flags & 1)
    {
      __asm__ ("bswap %0" : "+r" (word));
      if (flags & 4)
	send (word);
    }
}

int
main (void)
{
  forward (5, 1);
  forward (4, 2);
  return sent != 1u << 24;
}
