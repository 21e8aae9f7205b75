/* With signaling NaNs and rounding modes, a comparison still moves
   unchanged.  */

/* { dg-do compile } */
/* { dg-options "-O2 -fsignaling-nans -frounding-math" } */
/* { dg-final { all-proved } } */

int
differs (double a, double b)
{
  int result = 0;
  if (a != b) /* { dg-proved simplification } */
    result = 1;
  return result;
}

int
at_least (float a, float b)
{
  int result = 0;
  if (a >= b) /* { dg-proved simplification } */
    result = -1;
  return result;
}
