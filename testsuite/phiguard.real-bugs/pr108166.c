/* PR108166: value_replacement drops "n ? n : 12" because its one use cannot
   tell 0 from 12, but the old result's "never zero" range is kept and handed
   to n, which can be zero.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-real-bug debian-12 12.1.0 } */

__attribute__((noipa)) int
was_configured (const unsigned *setting, int *too_many)
{
  unsigned given = *setting;
  unsigned workers = given ? given : 12; /* { dg-vetoed refuted "it leaves a recorded range that no longer holds" "with given = 0, given would be 0, outside the range ?1, 4294967295? recorded for it at pr108166.c:*" } */
  *too_many = workers > 100;
  return given != 0;
}

int
main (void)
{
  unsigned unset = 0;
  int too_many;
  if (was_configured (&unset, &too_many) || too_many)
    __builtin_abort ();
  return 0;
}
