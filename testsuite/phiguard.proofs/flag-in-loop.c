/* The range of FOUND is not used on the way round, but follows from the arguments
   of its PHIs.  */

/* { dg-do compile } */
/* { dg-require-gcc 14- } */
/* { dg-options "-O2" } */
/* { dg-final { all-proved } } */

int look (int);

int
any (int n)
{
  int found = 0;
  for (int i = 0; i < n; i++)
    if (look (i) == 0) /* { dg-proved simplification } */
      found = 1;
  return found;
}
