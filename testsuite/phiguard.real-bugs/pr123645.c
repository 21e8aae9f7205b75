/* PR123645: the rewrite meant for "m != 0 ? popcount (m) : 0" also fires when
   the call sits on the m == 0 side, so a function that always yields 0 starts
   yielding popcount (m).  */

/* { dg-do run } */
/* { dg-options "-O1" } */
/* { dg-real-bug debian-12 debian-11 10.3.0 11.1.0 12.1.0 13.1.0 13.2.0 13.3.0 14.1.0 14.2.0 14.3.0 15.1.0 15.2.0 } */

__attribute__((noipa)) int
bits_when_idle (unsigned busy_mask)
{
  int bits = 0;
  if (busy_mask == 0) /* { dg-vetoed refuted "it changes the result" "*bits was 0 and would be *" } */
    bits = __builtin_popcount (busy_mask);
  return bits;
}

int
main (void)
{
  if (bits_when_idle (0) != 0 || bits_when_idle (0x2c) != 0)
    __builtin_abort ();
  return 0;
}
