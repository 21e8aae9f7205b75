/* With -fwrapv, the least integer is an input like any other.  */

/* { dg-do compile } */
/* { dg-options "-O2 -fwrapv" } */
/* { dg-final { all-proved } } */

int
abs_int (int a)
{
  int result = a;
  if (a < 0) /* { dg-proved abs } */
    result = -a;
  return result;
}

int
min_int (int a, int b)
{
  int result = b;
  if (a < b) /* { dg-proved min-max } */
    result = a;
  return result;
}

int
add_unless_zero (int a, int b)
{
  int result = b;
  if (a != 0) /* { dg-proved simplification|value-replacement } */
    result = a + b;
  return result;
}

int
near_limit (_Bool c)
{
  int result = __INT_MAX__ - 1;
  if (c) /* { dg-proved simplification|value-replacement 11- } */
    result = __INT_MAX__;
  return result;
}
