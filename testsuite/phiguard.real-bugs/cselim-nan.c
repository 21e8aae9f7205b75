/* cselim loads the union as a float and stores it back where the program
   stored nothing.  The integer there looks like a NaN, which is taken not to
   occur, so 1.0 is stored on both paths.  */

/* { dg-do run } */
/* { dg-require-macro __LP64__ } */
/* { dg-options "-O2 -ffinite-math-only" } */
/* { dg-real-bug 13.4.0 14.2.0 15.2.0 16.2.0 } */
/* { dg-latent yes } */

union cell
{
  int whole;
  float real;
};

__attribute__((noipa)) void
reset (union cell *u, int is_real)
{
  u->whole = -1;
  if (is_real) /* { dg-vetoed refuted "it stores back bits that may be no value of their type" "with is_real = 0, *" } */
    u->real = 1;
}

int
main (void)
{
  union cell u;
  reset (&u, 0);
  if (u.whole != -1)
    __builtin_abort ();
  return 0;
}
