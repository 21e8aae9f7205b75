/* The subtraction that the rewrite adds can overflow only where an earlier one,
   in a block of its own, did.  */

/* { dg-do compile } */
/* { dg-require-gcc 14- } */
/* { dg-options "-O2" } */
/* { dg-final { all-proved } } */

void report (long);

long
floor_below (long level, int is_known, _Bool descends)
{
  long below = level - 1;
  if (is_known)
    report (below);
  return descends ? below : level; /* { dg-proved simplification } */
}
