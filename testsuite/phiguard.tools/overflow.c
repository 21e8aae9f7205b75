/* The program's own fault: it negates INT_MIN.  That goes unnoticed until
   phiopt rightly forms an ABS_EXPR, which is known not to be negative.  */

/* { dg-options "-O1" } */

__attribute__ ((noipa)) int
overflows (int offset)
{
  int distance = offset;
  if (offset < 0)
    distance = -offset;
  return distance < 0;
}

int
main (void)
{
  return !overflows (-__INT_MAX__ - 1);
}
