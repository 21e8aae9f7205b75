/* phiopt makes the second store unconditional, and removes the first, though a
   const function is called between them.  The call throws, and the handler in
   the caller finds that the first store never happened.  */

/* { dg-do run } */
/* { dg-require-gcc 17- } */
/* { dg-options "-O2 -fno-tree-sink" } */
/* { dg-real-bug debian-17 } */

int progress;

__attribute__((noipa, const)) bool
is_final (int step)
{
  if (step < 0)
    throw step;
  return step > 9;
}

__attribute__((noipa)) void
take (int step)
{
  progress = 1;
  if (is_final (step)) /* { dg-vetoed refuted "it changes what is stored in memory" -pass phiopt } */
    progress = 2;
}

int
main ()
{
  try
    {
      take (-1);
    }
  catch (int)
    {
    }
  if (progress != 1)
    __builtin_abort ();
}
