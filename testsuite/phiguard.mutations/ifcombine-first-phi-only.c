/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Only the first PHI of the shared block is compared.  */

/* { dg-do run } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-fault ifcombine-first-phi-only } */
/* { dg-final { fails-unguarded } } */

#define NOIPA __attribute__ ((noipa))

int calls;
NOIPA void h (void) { calls++; }
NOIPA int f (int a, int b, int u, int v)
{
  int r = 3, s = u;
  if (a > 0) /* { dg-vetoed refuted "it changes the result" } */
    {
      s = v;
      if (b > 0)
	{
	  h ();
	  r = 5;
	  s = 9;
	}
    }
  return r * s;
}
NOIPA int g (int a, int b, int u, int v)
{
  int s = u, r = 3;
  if (a > 0)
    {
      s = v;
      if (b > 0)
	{
	  h ();
	  r = 5;
	  s = 9;
	}
    }
  return r * s;
}

int
main (void)
{
  return !(f (0, 0, 1, 2) == 3 && f (1, 0, 1, 2) == 6
	   && g (0, 0, 1, 2) == 3 && g (1, 0, 1, 2) == 6);
}
