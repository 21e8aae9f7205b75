/* The fold is right here.  It differs only where the old code shifts zero by
   too many bits, which the model allows and C does not.  */

/* { dg-do compile } */
/* { dg-options "-O2" } */
/* { dg-fault fold-funnel-shift } */
/* { dg-final { log-has {.pass == "phiopt1"} } } */
/* { dg-final { no-finding } } */

unsigned
funnel (unsigned high, unsigned low, unsigned n)
{
  return n == 0 ? high : high << n | low >> (32 - n);
}
