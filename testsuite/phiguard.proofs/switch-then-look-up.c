/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A chain becomes a switch, and that a table.  */

/* { dg-do compile } */
/* { dg-require-gcc 11- } */
/* { dg-options "-O2 --param=case-values-threshold=5" } */
/* { dg-final { log-has {.pass == "switchconv" and .rewrite == "look-up"} } } */
/* { dg-final { all-proved } } */
/* { dg-final { same-assembly } } */

int
price (int item)
{
  if (item == 1) /* { dg-proved switch } */
    return 17;
  else if (item == 2)
    return 4;
  else if (item == 3)
    return 61;
  else if (item == 5)
    return 23;
  else if (item == 6)
    return 90;
  else if (item >= 8 && item <= 10)
    return 8;
  return -1;
}
