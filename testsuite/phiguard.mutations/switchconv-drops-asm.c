/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A case with a volatile asm is taken for an empty one.  It has no virtual
   operand that would dangle.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-fault switchconv-drops-asm } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

extern char probe[] __attribute__ ((weak));

TESTED int
price (int item)
{
  switch (item) /* { dg-vetoed refuted "it adds or drops a side effect" "with item = 3, *" } */
    {
    case 1: return 17;
    case 2: return 4;
    case 3: asm volatile (".globl probe\nprobe:" : :); return 61;
    case 4: return 23;
    case 5: return 90;
    default: return 0;
    }
}

int
main (void)
{
  EXPECT (price (3) == 61 && probe);
}
