/* SPDX-License-Identifier: GPL-3.0-or-later */
/* If the MIN of two pointers is vetoed, PRE specialises the arms, and what was
   a conditional move stays an unpredictable branch.  */

enum
{
  N = 1 << 16
};
static char text[256], *mark[N];

__attribute__ ((noipa)) unsigned long
raggedness (char *margin)
{
  unsigned long sum = 0;
  for (int i = 0; i < N; i++)
    {
      char *end = mark[i];
      if (end > margin)
	end = margin;
      sum += (margin - end) * (margin - end);
    }
  return sum;
}

int
main (void)
{
  unsigned long seed = 1;
  for (int i = 0; i < N; i++)
    {
      seed = seed * 6364136223846793005 + 1442695040888963407;
      mark[i] = text + (seed >> 56);
    }
  unsigned long first = raggedness (text + 127);
  for (int i = 0; i < 2000; i++)
    if (raggedness (text + 127) != first)
      return 1;
  return 0;
}
