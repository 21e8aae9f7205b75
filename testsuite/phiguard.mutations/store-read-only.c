/* A load is taken as proof that the memory can be written.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-fault store-read-only } */
/* { dg-final { fails-unguarded } } */

#include "pages.h"
#include "expect.h"

TESTED void
cap (int *cell, int limit)
{
  if (*cell > limit) /* { dg-vetoed refuted "it adds a store to memory that may not be writable" "with limit = 0, *" } */
    *cell = limit;
}

int
main (void)
{
  cap ((int *) page_border (PROT_READ), 7);
}
