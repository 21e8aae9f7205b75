/* Two pointers are equal and come from one, but that may point to a record, and
   they into two of its arrays.  */

/* { dg-do compile } */
/* { dg-require-gcc 11-12 } */
/* { dg-options "-O2" } */

char *
last (char *start, long n, long i)
{
  char *end = start + n, *p = start + i, *result = p;
  if (p == end) /* { dg-vetoed unknown "it puts one pointer for another *" } */
    result = end;
  return result;
}
