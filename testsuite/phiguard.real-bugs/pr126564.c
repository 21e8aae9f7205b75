/* PR126564: spaceship_replacement accepts a chain of tests as a three-way
   comparison although its last test points the same way as the one before, and
   rewrites the use to the opposite comparison.  */

/* { dg-do run } */
/* { dg-options "-O1" } */
/* { dg-real-bug 12.1.0 13.1.0 13.2.0 13.3.0 13.4.0 14.1.0 14.2.0 14.3.0 14.4.0 15.1.0 15.2.0 15.3.0 16.1.0 16.2.0 } */

/* The value the pass takes to mean "unordered" changed in GCC 16.  */
#if __GNUC__ >= 16
#define UNKNOWN -128
#else
#define UNKNOWN 2
#endif

/* The third test can never hold, so this is just now > due.  */
__attribute__((noipa)) int
is_late (long now, long due)
{
  int order = UNKNOWN;
  if (now == due)
    order = 0;
  else if (now > due)
    order = 1;
  else if (now >= due) /* { dg-vetoed refuted "it changes the result" "* was 0 and would be 1" } */
    order = -1;
  return order == 1;
}

int
main (void)
{
  if (is_late (3, 8) || is_late (8, 8) || !is_late (8, 3))
    __builtin_abort ();
  return 0;
}
