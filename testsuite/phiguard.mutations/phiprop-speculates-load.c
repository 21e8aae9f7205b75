/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A load that runs only under a condition is moved up to the edges of its
   address's PHI.  */

/* { dg-do run } */
/* { dg-options "-O2 -fno-tree-sink -fplugin-arg-phiguard-passes=all" } */
/* { dg-fault phiprop-speculates-load } */
/* { dg-final { fails-unguarded } } */

#include "pages.h"
#include "expect.h"

struct pair
{
  int first, second;
};

int fallback = 4;

TESTED int
pick (int own, int valid, struct pair *pair)
{
  int *chosen = own ? &pair->second : &fallback;
  if (valid)
    return *chosen; /* { dg-vetoed refuted "it reads memory that may not be readable" } */
  return -1;
}

int
main (void)
{
  struct pair *unreadable = (struct pair *) page_border (PROT_NONE);
  EXPECT (pick (1, 0, unreadable) == -1);
}
