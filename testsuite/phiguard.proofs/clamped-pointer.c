/* C orders pointers only within one object, so their MIN_EXPR is kept.  Were
   it undone, PRE would specialize the arms, and a conditional move would stay
   an unpredictable branch.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-final { all-proved } } */
/* { dg-final { same-assembly } } */

enum { N = 1 << 16 };
static char text[256], *mark[N];

__attribute__((noipa)) unsigned long
raggedness (char *margin)
{
  unsigned long sum = 0;
  for (int i = 0; i < N; i++)
    {
      char *end = mark[i];
      if (end > margin) /* { dg-proved min-max } */
	end = margin;
      sum += (margin - end) * (margin - end);
    }
  return sum;
}

int
main (void)
{
  unsigned long long seed = 1;
  for (int i = 0; i < N; i++)
    {
      seed = seed * 6364136223846793005 + 1442695040888963407;
      mark[i] = text + (seed >> 56);
    }
  unsigned long first = raggedness (text + 127);
  for (int i = 0; i < 2; i++)
    if (raggedness (text + 127) != first)
      return 1;
  return 0;
}
