/* One pointer may stand for another of the same object, or for null.  */

/* { dg-do compile } */
/* { dg-require-gcc 11-12 } */
/* { dg-options "-O2" } */
/* { dg-final { all-proved } } */

char *
last (char *start, long n, long i)
{
  char *end = start + n, *p = start + i, *result = p;
  if (p == end) /* { dg-proved value-replacement 11-12 } */
    result = end;
  return result;
}

char *
or_null (char *p)
{
  char *result = 0;
  if (p) /* { dg-proved .* } */
    result = p;
  return result;
}
