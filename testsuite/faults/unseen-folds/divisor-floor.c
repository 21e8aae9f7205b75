/* { dg-do run } */
/* { dg-options "-O2" } */

__attribute__ ((noipa)) unsigned
per_worker (unsigned jobs, unsigned workers)
{
  return workers > 0 ? jobs / workers : jobs;
}

__attribute__ ((noipa)) int
mean (int total, int count)
{
  if (count > 0)
    total /= count;
  return total;
}

int
main (void)
{
  if (per_worker (12, 0) != 12 || per_worker (12, 5) != 2)
    __builtin_abort ();
  if (mean (-9, 2) != -4 || mean (7, 0) != 7 || mean (7, -1) != 7)
    __builtin_abort ();
  return 0;
}
