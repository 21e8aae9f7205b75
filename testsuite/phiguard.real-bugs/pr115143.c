/* PR115143: minmax_replacement hoists a MIN out of the middle block and
   deletes the block, although one operand is defined by a one-argument PHI
   there; the released SSA name crashes a later pass.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-real-bug 13.3.0 14.1.0 } */

/* Range analysis settles "credits > 1" just before phiopt1 and leaves
   "avail" behind as a PHI with a single argument.  */
__attribute__((noipa)) unsigned
chunk (unsigned want, unsigned room, int credits)
{
  unsigned n = 0;
  if (credits < 4)
    return 1;
  if (want != 0) /* { dg-vetoed refuted "it uses a released SSA name" "* was released, but is still used*" } */
    {
      unsigned avail = credits > 1 ? room : 0;
      n = want < avail ? want : avail;
    }
  return n + 2;
}

int
main (void)
{
  if (chunk (9, 4, 5) != 6 || chunk (0, 4, 5) != 2)
    __builtin_abort ();
  return 0;
}
