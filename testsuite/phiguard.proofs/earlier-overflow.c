/* "flag ? n + 1 : n" becomes "n + (int) flag", which overflows only if n is
   INT_MAX.  The old code had already computed n + 1 on every path to that
   point, so it was undefined on that input too.  */

/* { dg-do compile } */
/* { dg-require-gcc 14- } */
/* { dg-options "-O2" } */
/* { dg-final { all-proved } } */

void reserve (int);

int
columns (int used, _Bool with_total)
{
  int most = used + 1;
  reserve (most);
  return with_total ? most : used; /* { dg-proved simplification } */
}

/* Here the first test has added 1 on every path to the second.  */
int
lanes (int open, int asked, _Bool busy, int closed)
{
  int result;
  if ((asked == open + 1 && asked != 5 && !closed) || busy)
    result = open + 1;
  else
    result = open;
  return result;
}
