/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Two PHIs in one block, with their copies in that block too, that feed
   further PHIs.  The includer defines SECOND_PHI, and SECOND_IF_TRUE as its
   value on the true edge when A is 5 and B is 7.  */

#include "diamond.h"

/* clang-format off */
TESTED int __GIMPLE (ssa, startwith ("phiopt1"))
combine (int c, int a, int b, int d)
{
  int x;
  int y;
  int z;

__BB(2):
  if (c_1(D) != 0)
    goto __BB3;
  else
    goto __BB4;

__BB(3):
  first_source (0);
  goto __BB5;

__BB(4):
  second_source (0);
  goto __BB5;

__BB(5):
  x_5 = __PHI (__BB3: a_2(D), __BB4: b_3(D));
  y_6 = SECOND_PHI;
  x_7 = x_5;
  y_8 = y_6;
  if (d_4(D) != 0)
    goto __BB6;
  else
    goto __BB7;

__BB(6):
  first_source (0);
  goto __BB7;

__BB(7):
  x_9 = __PHI (__BB5: x_7, __BB6: 0);
  y_10 = __PHI (__BB5: y_8, __BB6: x_7);
  z_11 = x_9 * 10;
  z_12 = z_11 + y_10;
  return z_12;
}
/* clang-format on */

int
main (void)
{
  EXPECT (combine (1, 5, 7, 0) == 50 + SECOND_IF_TRUE);
  EXPECT (combine (0, 5, 7, 1) == 7);
}
