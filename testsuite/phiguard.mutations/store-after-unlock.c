/* A store is made unconditional after a release, when another thread may own
   the memory.  */

/* { dg-do compile } */
/* { dg-options "-O2" } */
/* { dg-fault store-after-call } */
/* { dg-final { shows-only-unguarded cselim {cstore_\d+ = PHI} } } */

#include "expect.h"

TESTED void
publish (int *data, int *lock, int still_mine, int value)
{
  *data = 1;
  __atomic_store_n (lock, 0, __ATOMIC_RELEASE);
  if (still_mine) /* { dg-vetoed refuted "it adds a store to memory that may not be writable" "with still_mine = 0, *" } */
    *data = value;
}
