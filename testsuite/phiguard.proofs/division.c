/* A division that is made unconditional must not gain a zero divisor or an
   overflow.  */

/* { dg-do compile } */
/* { dg-options "-Os" } */
/* { dg-final { all-proved } } */

int
divide_unless_one (int a, int b)
{
  int result = a;
  if (b != 1) /* { dg-proved simplification|value-replacement } */
    result = a / b;
  return result;
}

unsigned
divide_zero (unsigned a)
{
  unsigned result = 0;
  if (a != 0) /* { dg-proved simplification|value-replacement } */
    result = a / 7;
  return result;
}

int
remainder_of_zero (int a)
{
  int result = 0;
  if (a != 0) /* { dg-proved simplification|value-replacement } */
    result = a % 10;
  return result;
}
