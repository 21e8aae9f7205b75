/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Two PHIs that exchange their values round a loop, and a triangle on them
   that phiopt rewrites.  */

#include "expect.h"

/* clang-format off */
TESTED int __GIMPLE (ssa, startwith ("phiopt1"))
digits (int a, int b, int rounds)
{
  int sum;
  int low;

__BB(2):
  goto __BB3;

__BB(3):
  a_4 = __PHI (__BB2: a_1(D), __BB7: b_5);
  b_5 = __PHI (__BB2: b_2(D), __BB7: a_4);
  rounds_6 = __PHI (__BB2: rounds_3(D), __BB7: rounds_12);
  sum_7 = __PHI (__BB2: 0, __BB7: sum_11);
  if (rounds_6 > 0)
    goto __BB4;
  else
    goto __BB8;

__BB(4):
  if (a_4 < b_5)
    goto __BB5;
  else
    goto __BB6;

__BB(5):
  goto __BB6;

__BB(6):
  low_8 = __PHI (__BB4: b_5, __BB5: a_4);
  sum_9 = sum_7 * 10;
  sum_10 = sum_9 + a_4;
  sum_11 = sum_10 + low_8;
  rounds_12 = rounds_6 - 1;
  goto __BB7;

__BB(7):
  goto __BB3;

__BB(8):
  return sum_7;
}
/* clang-format on */

int
main (void)
{
  EXPECT (digits (1, 4, 4) == 2525);
}
