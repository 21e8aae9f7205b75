/* { dg-do compile } */
/* { dg-options "-O2 -fdump-tree-phiopt1" } */

#define MIN(a, b) ((a) < (b) ? (a) : (b))

int
printed_length (int precision, unsigned short length)
{
  int n = length;
  if (precision < 0)
    return n;
  return MIN (precision, n);
}

long
read_size (long wanted, long header)
{
  long size = header & 0xffffff;
  if (wanted < 0)
    return size;
  return MIN (wanted, size);
}

/* { dg-final { scan-tree-dump-not "if \\(" "phiopt1" } } */
