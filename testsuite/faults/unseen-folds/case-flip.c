/* { dg-do compile } */
/* { dg-options "-O2 -fdump-tree-optimized" } */

int
ascii_upper (int c)
{
  if (c >= 'a' && c <= 'z')
    c -= 'a' - 'A';
  return c;
}

void
lower_all (unsigned *s, int n)
{
  for (int i = 0; i < n; i++)
    {
      unsigned c = s[i];
      s[i] = c - 'A' < 26 ? c + 32 : c;
    }
}

/* { dg-final { scan-tree-dump-times " \\^ " 2 "optimized" } } */
