/* A store to a global is made unconditional, and races with other threads.  */

/* { dg-do compile } */
/* { dg-options "-O2" } */
/* { dg-fault store-races } */
/* { dg-final { shows-only-unguarded cselim {cstore_\d+ = PHI} } } */

#include "expect.h"

int shared;

TESTED void
set_if_owner (int owner, int value)
{
  if (owner) /* { dg-vetoed refuted "it adds a store that may race with another thread" "with owner = 0, *" } */
    shared = value;
}
