/* Complex numbers, before they are split up.  */

/* { dg-do compile } */
/* { dg-options "-O2 -ffast-math" } */
/* { dg-final { all-proved } } */

_Complex int
either (_Complex int a, _Complex int b)
{
  return a == b ? a : b;
}

_Complex int
itself (_Complex int a)
{
  _Complex int result = 0;
  if (a != 0) /* { dg-proved .* 14- } */
    result = a;
  return result;
}

_Complex double
negated (_Complex double a)
{
  _Complex double result = 0;
  if (a != 0)
    result = -a;
  return result;
}

int
is_same (_Complex long double a, _Complex long double b)
{
  int result = 0;
  if (a == b) /* { dg-proved .* } */
    result = 1;
  return result;
}
