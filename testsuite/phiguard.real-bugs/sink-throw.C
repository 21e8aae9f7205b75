/* The sink pass moves a store past a call of a const function, into the only
   branch that does not overwrite it.  The call throws, and the handler in the
   caller finds that the store never happened.  */

/* { dg-do run } */
/* { dg-options "-O2 -fno-ssa-phiopt -fno-tree-cselim -fplugin-arg-phiguard-passes=all" } */
/* { dg-real-bug debian-11 debian-12 13.4.0 14.2.0 15.2.0 16.2.0 } */

int stage;

__attribute__((noipa, const)) int
validate (int code)
{
  if (code < 0)
    throw code;
  return code & 1;
}

extern "C" __attribute__((noipa)) void
advance (int code)
{
  stage = 1; /* { dg-vetoed refuted "it changes what is stored in memory" -pass sink } */
  if (validate (code))
    stage = 2;
}

int
main ()
{
  try
    {
      advance (-1);
    }
  catch (int)
    {
      if (stage == 1)
	return 0;
    }
  __builtin_abort ();
}
