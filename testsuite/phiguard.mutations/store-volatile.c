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
  if (go) /* { dg-vetoed refuted } */
    cell = value;
  return cell;
}
