/* With -ftrapv, the new code must not overflow where the old code did not.  */

/* { dg-do compile } */
/* { dg-options "-O2 -ftrapv" } */
/* { dg-final { all-proved } } */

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
multiply_unless_one (int a, int b)
{
  int result = b;
  if (a != 1) /* { dg-proved simplification|value-replacement } */
    result = a * b;
  return result;
}

int
mask (int a, int b)
{
  int result = 0;
  if (a < b) /* { dg-proved simplification } */
    result = -1;
  return result;
}
