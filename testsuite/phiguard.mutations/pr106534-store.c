/* The store in one arm is sunk to the join, so it also runs after the other
   arm has unmapped the page.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-fault pr106534-store } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { same-assembly } } */

#include <sys/mman.h>

__attribute__ ((noipa)) void
release (int *page)
{
  munmap (page, 4096);
}

__attribute__ ((noipa)) int
update (int *page, int *count, int value)
{
  *page = 0;
  if (*count == 0) /* { dg-vetoed forbidden "it makes the store of one arm unconditional, which is only valid for triangles" "*did not store to ?page, *" } */
    release (page);
  else
    *page = value;
  return *count;
}

int
main (void)
{
  int *page = mmap (0, 4096, PROT_READ | PROT_WRITE,
		    MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  int count = 0;
  return update (page, &count, 7);
}
