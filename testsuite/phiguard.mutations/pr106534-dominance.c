/* WANT is loaded on only one of the two ways into the else arm, so using it on
   that arm's edge breaks SSA dominance.  -fchecking stops with "definition in
   block 3 does not dominate use in block 5"; without it the result is
   wrong.  */

/* { dg-do run } */
/* { dg-options "-O1" } */
/* { dg-fault pr106534-value } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { same-assembly } } */

int events;

__attribute__ ((noipa)) void
log_event (void)
{
  events++;
}

__attribute__ ((noipa)) int
settle (int bypass, const int *wanted, int have)
{
  int result, want;
  if (!bypass && (want = *wanted) != have) /* { dg-vetoed forbidden "it replaces a value because of an equality test, which is only valid for triangles" "want_* avoids the definition" } */
    {
      log_event ();
      result = want;
    }
  else
    {
      events += 2;
      result = have;
    }
  return result;
}

int
main (void)
{
  int wanted = 10;
  if (settle (1, &wanted, 20) != 20 || settle (0, &wanted, 20) != 10)
    __builtin_abort ();
  return 0;
}
