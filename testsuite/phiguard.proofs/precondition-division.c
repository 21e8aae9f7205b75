/* phiopt divides on every path.  The function's first line rules out a divisor
   of 0.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-final { all-proved } } */

__attribute__((noipa)) unsigned
share (unsigned amount, unsigned parts)
{
  if (parts == 0)
    __builtin_unreachable ();
  unsigned each = 0;
  if (amount) /* { dg-proved value-replacement 11- } */
    each = amount / parts;
  return each;
}

int
main (void)
{
  return share (0, 3) != 0 || share (12, 3) != 4;
}
