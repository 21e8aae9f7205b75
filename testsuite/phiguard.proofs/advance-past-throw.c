/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Once the stores are sunk, a pointer is advanced ahead of one that may throw.
   The loads for the test show that it points into an object.  */

/* { dg-do compile } */
/* { dg-options "-O2 -fnon-call-exceptions -ftree-vectorize" } */
/* { dg-final { all-proved } } */

const int *
merge (const int *a, const int *b, int *out, const int *end)
{
  for (; out != end; out++)
    {
      int first = *a, second = *b;
      if (second < first) /* { dg-proved store-sinking } */
	{
	  *out = second;
	  b++;
	}
      else
	{
	  *out = first;
	  a++;
	}
    }
  return a < b ? a : b;
}
