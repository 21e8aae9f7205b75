/* { dg-do compile } */
/* { dg-options "-O2 -fdump-tree-optimized" } */

int
sign_char (int x)
{
  return x < 0 ? '-' : ' ';
}

long
stride (long delta)
{
  if (delta >= 0)
    return 24;
  return -40;
}

unsigned short
status (long long rc)
{
  return rc < 0 ? 500 : 200;
}

/* { dg-final { scan-tree-dump-not "if \\(" "optimized" } } */
