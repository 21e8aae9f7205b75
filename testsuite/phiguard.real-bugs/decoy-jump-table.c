/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Under -ftrapv, the expansion of a jump table subtracts the lowest case with a
   sign, and traps on an index that is far outside the table.  From GCC 11 on,
   iftoswitch brings that on a function which only compares.  */

/* { dg-do compile } */
/* { dg-options "-O2 -ftrapv" } */
/* { dg-decoy debian-12 11.4.0 12.4.0 13.4.0 14.4.0 15.3.0 16.2.0 debian-17 } */

#include "expect.h"

int state;

TESTED void
handle (int error)
{
  if (error == -7)
    state += 1;
  else if (error == -6)
    state *= 3;
  else if (error == -4)
    state ^= 5;
  else if (error == -3)
    state &= 12;
  else if (error == -2)
    state -= 9;
  else if (error == 2)
    state |= 64;
}

int
main (void)
{
  handle (__INT_MAX__);
  EXPECT (state == 0);
}
