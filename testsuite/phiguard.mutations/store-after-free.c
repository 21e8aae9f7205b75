/* A store is made unconditional after a call that may take the memory
   away.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-fault store-after-call } */
/* { dg-final { fails-unguarded } } */

#include "pages.h"
#include "expect.h"

TESTED void
retire (int *cell, int protection, int keep, int value)
{
  *cell = 1;
  protect_page (cell, protection);
  if (keep) /* { dg-vetoed refuted "it adds a store to memory that may not be writable" "with keep = 0, *" } */
    *cell = value;
}

int
main (void)
{
  retire ((int *) page_border (PROT_READ | PROT_WRITE), PROT_NONE, 0, 7);
}
