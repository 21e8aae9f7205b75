/* { dg-do compile } */
/* { dg-options "-O2 -fdump-tree-phiopt1" } */

long
distance (long from, long to)
{
  if (from == to)
    return 0;
  return to - from;
}

unsigned
changed (unsigned before, unsigned after)
{
  return before != after ? before ^ after : 0;
}

unsigned
merged (unsigned ours, unsigned theirs)
{
  if (ours == theirs)
    return ours;
  return ours | theirs;
}

/* { dg-final { scan-tree-dump-not "if \\(" "phiopt1" } } */
