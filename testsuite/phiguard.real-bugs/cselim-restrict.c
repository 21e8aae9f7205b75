/* cselim makes the store through the restricted pointer A unconditional, with
   a load of the old value that is also marked as based on A.  That load is
   taken not to see the store through B, so a stale value is written back.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-real-bug debian-11 debian-12 13.4.0 14.2.0 15.2.0 16.2.0 } */

/* A and B may be equal as long as BOTH is zero.  */
static inline void
mark (int *restrict a, int *restrict b, int both)
{
  *b = 3;
  if (both) /* { dg-vetoed unknown "it adds an access that may break a restrict promise" } */
    *a = 2;
}

__attribute__((noipa)) void
reset_and_mark (int *p, int *q, int both)
{
  *p = 1;
  mark (p, q, both);
}

int
main (void)
{
  int cell;
  reset_and_mark (&cell, &cell, 0);
  if (cell != 3)
    __builtin_abort ();
  return 0;
}
