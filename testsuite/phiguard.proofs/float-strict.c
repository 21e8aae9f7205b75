/* With NaNs, signed zeros and traps, only the comparison can be reused.  */

/* { dg-do compile } */
/* { dg-options "-O2" } */
/* { dg-final { all-proved } } */

int
below (double a, double b)
{
  int result = 0;
  if (a < b) /* { dg-proved simplification } */
    result = 1;
  return result;
}

int
not_below (float a, float b)
{
  int result = 1;
  if (a < b) /* { dg-proved simplification } */
    result = 0;
  return result;
}

int
unordered (long double a, long double b)
{
  int result = 0;
  if (__builtin_isunordered (a, b)) /* { dg-proved simplification } */
    result = -1;
  return result;
}

void
store_either (int c, double *p, double a, double b)
{
  if (c) /* { dg-proved store-sinking } */
    *p = a;
  else
    *p = b;
}
