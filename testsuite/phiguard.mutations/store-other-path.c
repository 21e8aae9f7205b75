/* A store to a character, which may alias anything, now goes through another
   record, which may not.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-sabotage borrow-path instance=1 } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

struct key { char tag; int number; };
struct entry { char kind; unsigned size; };

TESTED int
kind_after (struct key *key, struct entry *read, struct entry *written, int fails)
{
  read->kind = 1;
  key->tag = 0;
  written->kind = 3;
  if (fails) /* { dg-vetoed unknown "it changes the type or alignment of an access" } */
    __builtin_abort ();
  return read->kind;
}

int
main (void)
{
  static struct key key;
  static struct entry entry;
  EXPECT (kind_after (&key, &entry, &entry, 0) == 3);
}
