/* Volatile loads are hoisted, so that both registers of a device are read.  */

/* { dg-do run } */
/* { dg-options "-O2 -fno-tree-sink" } */
/* { dg-fault hoist-volatile } */
/* { dg-final { fails-unguarded } } */

#include "pages.h"
#include "expect.h"

struct pair
{
  volatile int first, second;
};

TESTED int
pick (int first, struct pair *device)
{
  int result;
  if (first) /* { dg-vetoed refuted "it adds or drops a side effect" "*, 2 calls or volatile accesses would run in place of 1" } */
    result = device->first;
  else
    result = device->second;
  return result;
}

int
main (void)
{
  char *border = page_border (PROT_NONE);
  EXPECT (pick (1, (struct pair *) (border - sizeof (int))) == 0);
}
