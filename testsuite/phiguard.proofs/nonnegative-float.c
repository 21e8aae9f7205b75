/* The negation of S is dropped.  S is a PHI, of a loop or a switch, whose
   arguments are all squares, results of fabs or exp, or constants of at least
   0.  S is never negative, and -ffast-math ignores NaNs and the sign of 0.  */

/* { dg-do compile } */
/* { dg-require-gcc 12- } */
/* { dg-options "-O1 -ffast-math" } */
/* { dg-final { all-proved } } */

double
last_square (const double *a, int n)
{
  double s = 0;
  for (int i = 0; i < n; i++)
    s = a[i] * a[i];
  if (s < 0) /* { dg-proved .* } */
    s = -s;
  return s;
}

double
weight (int kind, double x, double y)
{
  double s;
  switch (kind)
    {
    case 0:
      s = x * x;
      break;
    case 3:
      s = __builtin_fabs (y);
      break;
    case 7:
      s = y * y;
      break;
    case 9:
      s = __builtin_exp (x);
      break;
    default:
      s = 1;
    }
  if (s <= 0)
    s = -s;
  return s;
}

double
last_size (const double *a, int n)
{
  double s = 0;
  for (int i = 0; i < n; i++)
    s = __builtin_fabs (a[i]);
  if (s <= 0)
    s = -s;
  return s;
}
