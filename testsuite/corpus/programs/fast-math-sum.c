/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Under -Ofast, the sum is one long chain of additions unless reassoc may
   regroup it.  */

enum
{
  N = 4096
};
float gain[N], bonus[N], loss[N];

__attribute__ ((noipa)) float
balance (void)
{
  float sum = 0;
  for (int i = 0; i < N; i++)
    sum = sum + gain[i] + bonus[i] * 2 - loss[i] + 1;
  return sum;
}

int
main (void)
{
  for (int i = 0; i < 100000; i++)
    if (balance () != N)
      return 1;
  return 0;
}
