/* An operation is taken out of both arms.  */

/* { dg-do compile } */
/* { dg-options "-O2" } */
/* { dg-final { all-proved } } */

long long
widen (int c, int a)
{
  long long result;
  if (c > a) /* { dg-proved factoring } */
    result = a;
  else
    result = 7;
  return result;
}

long long
widened_min (int a, int b)
{
  long long result = b;
  if (a < b) /* { dg-proved factoring|min-max } */
    result = a;
  return result;
}

int
invert_both (int c, int a, int b)
{
  int result;
  if (c) /* { dg-proved factoring 14- } */
    result = ~a;
  else
    result = ~b;
  return result;
}
