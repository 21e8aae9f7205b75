/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Whatever becomes of the division at the end, the loop before it should be
   vectorised.  */

enum
{
  N = 4096
};
int in[N], out[N];

__attribute__ ((noipa)) unsigned
boost (unsigned amount, unsigned parts)
{
  if (parts == 0)
    __builtin_unreachable ();
  for (int i = 0; i < N; i++)
    {
      int sample = in[i];
      if (sample > 100)
	sample = sample * 3 + 1;
      out[i] = sample;
    }
  unsigned each = 0;
  if (amount)
    each = amount / parts;
  return each;
}

int
main (void)
{
  for (int i = 0; i < N; i++)
    in[i] = i * 2654435761u >> 24;
  for (int i = 0; i < 100000; i++)
    if (boost (12, 3) != 4)
      return 1;
  return 0;
}
