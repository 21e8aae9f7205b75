/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Two tests are combined, although a division that may trap lies between
   them.  */

/* { dg-do run } */
/* { dg-options "-O2 -fno-tree-sink -fplugin-arg-phiguard-passes=all" } */
/* { dg-fault ifcombine-speculates-division } */
/* { dg-final { if-defined __x86_64__ fails-unguarded } } */

#include "expect.h"

TESTED int
share (unsigned flags, int total, int parts)
{
  if (flags & 1) /* { dg-vetoed refuted "it adds an undefined division" } */
    {
      int each = total / parts;
      if (flags & 2)
	return each;
    }
  return -1;
}

int
main (void)
{
  EXPECT (share (2, 10, 0) == -1);
}
