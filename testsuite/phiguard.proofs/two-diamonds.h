/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Two diamonds in a row.  The first join has a boolean PHI and a float PHI;
   the second diamond branches on the boolean, and its empty arm hands on the
   float.  The closing triangle gives phiopt a rewrite to make.  */

#include "expect.h"

TESTED float
halve (float x)
{
  return x / 2;
}

/* clang-format off */
TESTED int __GIMPLE (ssa, startwith ("phiopt1"))
measure (int known, float x, int floor)
{
  _Bool valid;
  float value;
  int result;

__BB(2):
  if (known_1(D) != 0)
    goto __BB3;
  else
    goto __BB4;

__BB(3):
  value_4 = halve (x_2(D));
  goto __BB5;

__BB(4):
  value_5 = -x_2(D);
  goto __BB5;

__BB(5):
  valid_6 = __PHI (__BB3: _Literal (_Bool) 1, __BB4: _Literal (_Bool) 0);
  value_7 = __PHI (__BB3: value_4, __BB4: value_5);
  if (valid_6 != _Literal (_Bool) 0)
    goto __BB6;
  else
    goto __BB7;

__BB(6):
  goto __BB8;

__BB(7):
  value_8 = halve (value_7);
  goto __BB8;

__BB(8):
  value_9 = __PHI (__BB6: value_7, __BB7: value_8);
  result_10 = (int) value_9;
  if (result_10 < floor_3(D))
    goto __BB9;
  else
    goto __BB10;

__BB(9):
  goto __BB10;

__BB(10):
  result_11 = __PHI (__BB8: result_10, __BB9: floor_3(D));
  return result_11;
}
/* clang-format on */

int
main (void)
{
  EXPECT (measure (1, 8, -9) == 4 && measure (0, 8, -9) == -4);
  EXPECT (measure (0, 8, 1) == 1);
}
