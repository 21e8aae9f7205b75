/* Without NaNs and signed zeros, a comparison is a minimum or a maximum.  */

/* { dg-do compile } */
/* { dg-options "-O2 -ffinite-math-only -fno-signed-zeros" } */
/* { dg-final { all-proved } } */

double
min_double (double a, double b)
{
  double result = b;
  if (a < b) /* { dg-proved min-max } */
    result = a;
  return result;
}

float
min_float (float a, float b)
{
  float result = b;
  if (a < b) /* { dg-proved min-max } */
    result = a;
  return result;
}

long double
min_long_double (long double a, long double b)
{
  long double result = b;
  if (a < b) /* { dg-proved min-max } */
    result = a;
  return result;
}

double
max_with_constant (double a)
{
  double result = 1.5;
  if (a > 1.5) /* { dg-proved min-max } */
    result = a;
  return result;
}

/* The fast path sees the old comparison in the MIN.  */
double
min_quickly (double a, double b)
{
  double result = b;
  if (a < b) /* { dg-record {.solver == false} 10-12 } */
    result = a;
  return result;
}
