/* A volatile store is made unconditional, which adds two accesses.  */

/* { dg-do compile } */
/* { dg-options "-O2" } */
/* { dg-fault store-volatile } */
/* { dg-final { shows-only-unguarded cselim {cstore_\d+ = PHI} } } */

#include "expect.h"

TESTED int
latch (int go, int value)
{
  volatile int cell = 0;
  if (go) /* { dg-vetoed refuted "it adds or drops a side effect" "with go = 0, 2 calls or volatile accesses would run in place of 0" } */
    cell = value;
  return cell;
}
