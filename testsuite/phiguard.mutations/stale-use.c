/* The factored cast reads the new PHI but is still listed as a use of one of
   its arguments.  The PHI seems unused and is deleted, and a later pass
   crashes on the released name.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-fault stale-use } */
/* { dg-final { fails-unguarded } } */

__attribute__ ((noipa)) long long
offset (int a, int b, int first)
{
  long long delta = b * 5;
  if (first) /* { dg-vetoed refuted "it leaves malformed GIMPLE" "*the list of uses of an SSA name is out of date" } */
    delta = a * 3;
  return delta;
}

int
main (void)
{
  if (offset (-4, 0, 1) != -12 || offset (0, -4, 0) != -20)
    __builtin_abort ();
  return 0;
}
