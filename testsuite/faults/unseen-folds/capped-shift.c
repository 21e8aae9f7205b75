/* { dg-do compile } */
/* { dg-options "-O2 -fdump-tree-phiopt1" } */

int
decay (int value, unsigned steps)
{
  if (steps > 31)
    return value >> 31;
  return value >> steps;
}

unsigned long
backoff (unsigned long delay, int retries)
{
  if (retries >= 10)
    return delay << 10;
  return delay << retries;
}

/* { dg-final { scan-tree-dump-not "if \\(" "phiopt1" } } */
