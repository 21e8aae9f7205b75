/* The store to BEST is made unconditional.  It goes through the static chain
   to the live frame of the enclosing function, which is writable, and -Ofast
   allows store data races.  */

/* { dg-do compile } */
/* { dg-require-gcc 15- } */
/* { dg-options "-Ofast" } */
/* { dg-final { all-proved } } */

int
largest (const int *a, int n)
{
  int best = 0;

  __attribute__ ((noinline)) void
  visit (int value)
  {
    if (value > best) /* { dg-proved store-elimination } */
      best = value;
  }

  for (int i = 0; i < n; i++)
    visit (a[i]);
  return best;
}
