/* { dg-do compile } */
/* { dg-options "-O2 -fdump-tree-phiopt1" } */

unsigned
encode32 (int n)
{
  unsigned twice = (unsigned) n << 1;
  return n < 0 ? ~twice : twice;
}

unsigned long long
encode64 (long long n)
{
  unsigned long long twice = (unsigned long long) n << 1;
  if (n < 0)
    twice = ~twice;
  return twice;
}

unsigned long long
encode_delta (int delta)
{
  unsigned long long twice = (unsigned long long) delta << 1;
  if (delta < 0)
    twice = ~twice;
  return twice;
}

/* { dg-final { scan-tree-dump-not "if \\(" "phiopt1" } } */
