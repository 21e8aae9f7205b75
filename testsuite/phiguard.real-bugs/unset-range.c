/* The divisor is unset on one path, but its recorded range is [1, 8], taken
   from the other.  value_replacement trusts that range and divides even when X
   is zero, which traps.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-real-bug debian-11 debian-12 13.4.0 14.2.0 15.2.0 16.2.0 } */
/* { dg-latent yes } */

/* X is zero unless HAVE is set.  */
__attribute__((noipa)) unsigned
scale (unsigned x, int have, const unsigned *k)
{
  unsigned d, r = 0;
  if (have)
    d = (*k & 7) + 1;
  __asm__ volatile ("" : : : "memory");
  if (x != 0) /* { dg-vetoed refuted "it adds an undefined division" "with x = 0, d = 0, *" } */
    r = x / d;
  return r;
}

/* A call with zeros leaves zero in the register that holds the unset
   divisor.  */
__attribute__((noipa)) void
clear_registers (long a, long b, long c, long d, long e, long f)
{
}

int
main (void)
{
  unsigned k = 2;
  clear_registers (0, 0, 0, 0, 0, 0);
  if (scale (0, 0, 0) != 0 || scale (12, 1, &k) != 4)
    __builtin_abort ();
  return 0;
}
