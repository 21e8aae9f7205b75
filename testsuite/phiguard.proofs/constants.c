/* A choice between constants becomes arithmetic on the condition.  */

/* { dg-do compile } */
/* { dg-options "-O2" } */
/* { dg-final { all-proved } } */

int
flag (long a, long b)
{
  int result = 0;
  if (a < b) /* { dg-proved simplification } */
    result = 1;
  return result;
}

int
inverted_flag (long a, long b)
{
  int result = 1;
  if (a < b) /* { dg-proved simplification } */
    result = 0;
  return result;
}

long
mask (int a)
{
  long result = 0;
  if (a > 5) /* { dg-proved simplification } */
    result = -1;
  return result;
}

int
power_of_two (int a)
{
  int result = 0;
  if (a > 5) /* { dg-proved simplification 11- } */
    result = 64;
  return result;
}

_Bool
boolean (unsigned char a)
{
  _Bool result = 0;
  if (a != 7) /* { dg-proved simplification } */
    result = 1;
  return result;
}

int
two_values (unsigned a)
{
  int result = 41;
  if (a % 2 == 0) /* { dg-proved simplification } */
    result = 40;
  return result;
}

int
float_flag (double a, double b)
{
  int result = 0;
  if (a < b) /* { dg-proved simplification } */
    result = 1;
  return result;
}
