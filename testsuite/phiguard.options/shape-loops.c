/* A loop's test heads no triangle, although its body falls back to it.  */

/* { dg-do compile } */

extern int work (int);

int
while_loop (int x)
{
  while (x > 0) /* { dg-shape other } */
    x = work (x);
  return work (x);
}

int
do_loop (int x)
{
  do
    x = work (x);
  while (x > 0); /* { dg-shape other } */
  return work (x);
}

int
inside_loop (int n, int x)
{
  for (int i = 0; i < n; i++)
    {
      if (work (i)) /* { dg-shape diamond } */
	x = work (1);
      else
	x = work (x);
      work (x);
    }
  return x;
}

/* The loop has two ways in.  */
int
irreducible (int c, int x)
{
  if (c)
    goto middle;
  do
    {
      if (x & 1) /* { dg-shape triangle } */
	x = work (x);
      work (2);
    middle:
      x = work (x);
    }
  while (x > 0);
  return x;
}
