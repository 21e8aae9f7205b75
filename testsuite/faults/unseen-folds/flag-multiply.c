/* { dg-do compile } */
/* { dg-options "-O1 -fdump-tree-optimized" } */

unsigned
multiply_step (unsigned acc, unsigned a, unsigned b)
{
  if (b & 1)
    acc += a;
  return acc;
}

unsigned
gf2_step (unsigned acc, unsigned row, unsigned bits, int i)
{
  return (bits >> i) & 1 ? acc ^ row : acc;
}

/* { dg-final { scan-tree-dump-times " \\* " 2 "optimized" } } */
