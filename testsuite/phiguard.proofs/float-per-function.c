/* The flags that count are those of the function, not of the command line.  */

/* { dg-do compile } */
/* { dg-options "-O2" } */
/* { dg-final { all-proved } } */

__attribute__ ((optimize ("fast-math"))) double
min_fast (double a, double b)
{
  double result = b;
  if (a < b) /* { dg-proved min-max } */
    result = a;
  return result;
}

int
below (double a, double b)
{
  int result = 1;
  if (a < b) /* { dg-proved simplification } */
    result = 0;
  return result;
}
