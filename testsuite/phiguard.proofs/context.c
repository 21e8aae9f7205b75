/* Calls, asm and loops round a rewrite are no obstacle.  */

/* { dg-do compile } */
/* { dg-options "-O2" } */
/* { dg-final { all-proved } } */

extern int work (int);

int
among_calls (int a)
{
  int b = work (a);
  asm volatile ("" : "+r" (a) : : "memory");
  if (a < b) /* { dg-proved min-max } */
    b = a;
  return work (b);
}

int
in_a_loop (const int *p, int n)
{
  int best = 0;
  for (int i = 0; i < n; i++)
    {
      int next = work (p[i]);
      if (next > best) /* { dg-proved min-max } */
        best = next;
    }
  return best;
}

int
third_way_in (int a, int b, int skip)
{
  int result = 5;
  if (work (skip))
    {
      result = b;
      if (a < b) /* { dg-proved min-max } */
        result = a;
    }
  return work (result);
}

int
maybe_uninitialized (int c, int a, int b)
{
  int result;
  if (c)
    result = work (a);
  work (0);
  if (a < b) /* { dg-proved min-max } */
    b = a;
  return c ? result : b;
}
