/* Absolute values, where negating the least integer is undefined.  */

/* { dg-do compile } */
/* { dg-options "-O2" } */
/* { dg-final { all-proved } } */

int
abs_int (int a)
{
  int result = a;
  if (a < 0) /* { dg-proved abs } */
    result = -a;
  return result;
}

long long
abs_long (long long a)
{
  long long result = a;
  if (a < 0) /* { dg-proved abs } */
    result = -a;
  return result;
}

int
negated_abs (int a)
{
  int result = a;
  if (a > 0) /* { dg-proved abs|simplification 12- } */
    result = -a;
  return result;
}

int
abs_or_equal (int a)
{
  int result = a;
  if (a <= 0) /* { dg-proved abs } */
    result = -a;
  return result;
}
