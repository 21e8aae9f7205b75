/* Without signed zeros, equal floats are the same, and a sign test is an
   absolute value.  */

/* { dg-do compile } */
/* { dg-options "-O2 -fno-signed-zeros -fno-trapping-math" } */
/* { dg-final { all-proved } } */

double
abs_double (double a)
{
  double result;
  if (a >= 0) /* { dg-proved abs } */
    result = a;
  else
    result = -a;
  return result;
}

float
abs_float (float a)
{
  float result;
  if (a > 0) /* { dg-proved abs } */
    result = a;
  else
    result = -a;
  return result;
}

double
negated_abs (double a)
{
  double result;
  if (a <= 0) /* { dg-proved abs|simplification } */
    result = a;
  else
    result = -a;
  return result;
}

double
equal_anyway (double a, double b)
{
  double result = a;
  if (a == b) /* { dg-proved simplification|value-replacement } */
    result = b;
  return result;
}
