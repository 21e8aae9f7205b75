/* { dg-do compile } */
/* { dg-options "-O2 -fdump-tree-phiopt1-details" } */

#define NEGATIVE 0x10

int
apply_sign (int magnitude, unsigned flags)
{
  return (flags & NEGATIVE) ? -magnitude : magnitude;
}

int
alternate (int term, int i)
{
  if (i & 2)
    term = -term;
  return term;
}

unsigned long
reflect (unsigned long v, unsigned long quadrant)
{
  return (quadrant & 4) == 0 ? v : -v;
}

/* { dg-final { scan-tree-dump-times "Applied fold-negate-if-bit" 3 "phiopt1" } } */
