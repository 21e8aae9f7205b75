/* The padding of a declared long double is written through a pointer that is
   seen to be its address only after cselim.  */

/* { dg-do run } */
/* { dg-require-gcc 11- } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

typedef unsigned __int128 __attribute__ ((may_alias)) bits;
typedef unsigned long size;

long double slots[2];

TESTED void
fill (int resets, size a, size b, size c, size d, bits raw, long double real)
{
  size zero = (a + b + c + d) - (d + c + a + b);
  slots[0] = real;
  *(bits *) ((char *) slots + zero) = raw;
  if (resets) /* { dg-vetoed unknown "it stores back a value that lacks some of the bytes it overwrites" } */
    slots[0] = 1;
}

int
main (void)
{
  bits raw = (bits) 0x1122334455663fff << 64 | 0x8000000000000000;
  fill (0, 3, 4, 5, 6, raw, 2);
  EXPECT (*(bits *) slots == raw);
}
