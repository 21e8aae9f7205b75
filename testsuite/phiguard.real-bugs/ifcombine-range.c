/* An assumption under the outer condition has become the global range of
   MODE, whose only use is the inner test.  ifcombine makes that test
   unconditional and keeps the range, so MODE is then taken for 0 or 1.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-real-bug debian-11 14.2.0 15.2.0 16.2.0 } */

/* MODE is 0 or 1 unless the lowest bit of FLAGS overrides it.  */
__attribute__((noipa)) unsigned
pick_level (unsigned flags, unsigned mode)
{
  unsigned forced = flags & 1;
  if (forced) /* { dg-vetoed refuted "it relies on a recorded range where that may not hold" -pass ifcombine } */
    return 5;
  if (mode > 1)
    __builtin_unreachable ();
  if (mode)
    return 5;
  return 4;
}

int
main (void)
{
  if (pick_level (0, 0) != 4 || pick_level (1, 6) != 5)
    __builtin_abort ();
  return 0;
}
