/* Without "shapes", a conditional that is not rewritten leaves no record.  */

/* { dg-do compile } */
/* { dg-options "-O2" } */
/* { dg-final { log-times true 0 } } */

extern int work (int);

int
stays (int c, int x)
{
  if (c)
    x = work (x);
  return work (x);
}
