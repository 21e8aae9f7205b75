/* cselim makes the second store unconditional and gives it the alias type
   "void *", although the pointer is in a named address space.  The offset of
   the new reference is then no constant, and a later pass crashes on it.  */

/* { dg-do run } */
/* { dg-require-macro __SEG_FS } */
/* { dg-options "-O2" } */
/* { dg-real-bug debian-11 debian-12 13.4.0 14.2.0 15.2.0 16.2.0 } */
/* { dg-latent yes } */

/* Compiling this is the test; it is never called.  */
__attribute__ ((noipa)) void
set_slot (int __seg_fs *slot, int wanted, int value)
{
  *slot = 0;
  if (wanted) /* { dg-vetoed refuted "it leaves malformed GIMPLE" "*GCC's verifier says: invalid offset operand*" } */
    *slot = value;
}

int
main (void)
{
  return 0;
}
