/* A store that may throw has not done so if the code after it is reached.  */

/* { dg-do compile } */
/* { dg-require-gcc 17- } */
/* { dg-options "-O3 -fnon-call-exceptions" } */
/* { dg-final { all-proved } } */
/* { dg-final { same-assembly } } */

void
mark (int *restrict marks, const int *restrict flags, int n)
{
  for (int i = 0; i < n; i++)
    {
      marks[i] = 0;
      if (flags[i]) /* { dg-proved store-elimination } */
	marks[i] = 3;
    }
}
