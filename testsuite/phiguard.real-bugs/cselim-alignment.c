/* An unaligned vector store lets cselim make a later, aligned store to the
   same address unconditional.  The aligned access then faults on a pointer
   that only the unaligned one would have used.  */

/* { dg-do run } */
/* { dg-options "-O2 -Wno-psabi" } */
/* { dg-real-bug debian-11 debian-12 13.4.0 14.2.0 15.2.0 16.2.0 } */
/* { dg-latent yes } */

typedef int aligned_vec __attribute__((vector_size (16), may_alias));
typedef int loose_vec
  __attribute__((vector_size (16), may_alias, aligned (1)));

/* The caller sets IS_ALIGNED only if P is a multiple of 16.  */
__attribute__((noipa)) void
put (void *p, int *done, aligned_vec a, aligned_vec b, int is_aligned)
{
  *(loose_vec *) p = a;
  *done = 0;
  if (is_aligned) /* { dg-vetoed refuted "it adds an access that may be misaligned" "*is_aligned = 0, p = 0x1*, the address of * is not aligned to 16 bytes*" } */
    *(aligned_vec *) p = b;
}

int
main (void)
{
  static char buffer[32] __attribute__((aligned (16)));
  aligned_vec a = { 1, 2, 3, 4 }, b = { 5, 6, 7, 8 };
  int done;
  put (buffer + 4, &done, a, b, 0);
  if (__builtin_memcmp (buffer + 4, &a, sizeof a))
    __builtin_abort ();
  return 0;
}
