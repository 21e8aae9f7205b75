/* sink moves a call with no side effects into the one arm that uses it.  The
   call may throw, but C++ lets a dead exception go.
   vetoes/sink-kept-exception.C forbids that.  */

/* { dg-do compile } */
/* { dg-options "-O2" } */
/* { dg-require-gcc 12- } */
/* { dg-final { same-assembly } } */

int scaled (int) __attribute__ ((const));
long weight (const long *) __attribute__ ((pure));

double
scaled_if_equal (double first, double second, int count)
{
  double result = scaled (count); /* { dg-proved sinking } */
  if (!(first == second))
    result = 0;
  return result;
}

long
weigh_zeros (const long *items, int count) noexcept
{
  long sum = 0;
  for (int i = 0; i < count; i++)
    {
      long one = weight (items + i); /* { dg-proved sinking } */
      if (items[i] == 0)
	sum += one;
    }
  return sum;
}
