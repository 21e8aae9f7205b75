/* Nested conditionals that collapse in one run of the pass have a record
   each.  */

/* { dg-do compile } */
/* { dg-options "-O1" } */
/* { dg-final { all-proved } } */
/* { dg-final { log-times {.function == "clamp"} 2 } } */
/* { dg-final { log-times {.function == "in_a_row" and .pass == "phiopt1"} 3 } } */

int
clamp (int a)
{
  int result = 100;
  if (a < 100) /* { dg-proved min-max } */
    {
      result = 10;
      if (a > 10) /* { dg-proved min-max } */
        result = a;
    }
  return result;
}

int
in_a_row (int a, int b, int c)
{
  if (b < a) /* { dg-proved min-max } */
    a = b;
  if (c < a) /* { dg-proved min-max } */
    a = c;
  if (a < 0) /* { dg-proved abs } */
    a = -a;
  return a;
}
