/* phiprop moves a struct copy ahead of an earlier load, because their types
   cannot alias.  The copy reuses the storage that the load reads, which is
   allowed, and the load gets the new contents.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-real-bug debian-11 debian-12 13.4.0 14.2.0 15.2.0 16.2.0 } */
/* { dg-latent yes } */

struct gain { float left, right; };
struct gain unity = { 1.0f, 1.0f }, half = { 0.5f, 0.5f };

__attribute__((noipa)) int
recycle (const int *old_id, struct gain *block, int full)
{
  struct gain *from = full ? &unity : &half;
  int id = *old_id;
  *block = *from; /* { dg-vetoed refuted "it changes the result" -pass phiprop } */
  return id;
}

int
main (void)
{
  void *block = __builtin_malloc (sizeof (struct gain));
  if (!block)
    return 2;
  *(int *) block = 42;
  if (recycle (block, block, 1) != 42)
    __builtin_abort ();
  __builtin_free (block);
  return 0;
}
