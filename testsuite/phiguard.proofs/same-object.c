/* A pointer may stand for null, and a sum for the pointer that it adds 0 to.  */

/* { dg-do compile } */
/* { dg-require-gcc 11-12 } */
/* { dg-options "-O2" } */
/* { dg-final { all-proved } } */

char *
skip (char *start, unsigned long n)
{
  char *result = start;
  if (n != 0) /* { dg-proved value-replacement 11-12 } */
    result = start + n;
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
