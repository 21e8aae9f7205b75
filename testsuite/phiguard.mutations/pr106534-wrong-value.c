/* The else arm has a second way in, on which WANT and HAVE were never
   compared.  Treating them as equal there gives valid SSA and a wrong
   result.  */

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
settle (int bypass, int want, int have)
{
  int result;
  if (!bypass && (log_event (), want != have)) /* { dg-vetoed forbidden "it replaces a value because of an equality test, which is only valid for triangles" "with want = *, have = *, result was *" } */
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
  if (settle (1, 10, 20) != 20 || settle (0, 10, 20) != 10)
    __builtin_abort ();
  return 0;
}
