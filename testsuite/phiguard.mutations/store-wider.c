/* A narrow store is taken as proof that a wider one cannot fault.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-fault store-wider } */
/* { dg-final { fails-unguarded } } */

#include "pages.h"
#include "expect.h"

TESTED void
mark (void *cell, int wide, long value)
{
  *(char *) cell = 1;
  if (wide) /* { dg-vetoed refuted "it adds a store to memory that may not be writable" "with wide = 0, *" } */
    *(long *) cell = value;
}

int
main (void)
{
  mark (page_border (PROT_NONE) - 1, 0, 7);
}
