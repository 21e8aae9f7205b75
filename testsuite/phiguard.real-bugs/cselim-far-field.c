/* A field 16 MB past the end of a small local buffer is taken not to trap,
   because the access is based on a declared object.  cselim makes the store to
   it unconditional.  */

/* { dg-do run } */
/* { dg-options "-Ofast" } */
/* { dg-real-bug debian-11 debian-12 14.2.0 } */
/* { dg-latent yes } */

struct big
{
  char body[1 << 24];
  int trailer;
};

__attribute__((noipa)) void
use (void *p)
{
}

__attribute__((noipa)) void
finish (int is_big, int value)
{
  int buffer[4];
  struct big *p = (struct big *) buffer;
  use (buffer);
  if (is_big) /* { dg-vetoed refuted "it adds a store to memory that may not be writable" "with is_big = 0, *did not store to *buffer)*trailer, *" } */
    p->trailer = value;
  use (buffer);
}

int
main (void)
{
  finish (0, 1);
  return 0;
}
