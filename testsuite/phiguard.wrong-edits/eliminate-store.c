/* PR106534: the store of one arm of a diamond is made unconditional, and
   follows a call that takes the page away.  */

/* { dg-do run } */
/* { dg-options "-O1" } */
/* { dg-sabotage eliminate-store instance=1 } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { same-assembly } } */

#include "expect.h"
#include "pages.h"

TESTED void
update (int *cell, int done, int value)
{
  *cell = 0;
  if (done) /* { dg-vetoed forbidden "it makes the store of one arm unconditional, which is only valid for triangles" "*did not store to ?cell, *" -rewrite store-elimination } */
    protect_page (cell, PROT_NONE);
  else
    *cell = value;
}

int
main (void)
{
  update ((int *) page_border (PROT_READ | PROT_WRITE), 1, 7);
}
