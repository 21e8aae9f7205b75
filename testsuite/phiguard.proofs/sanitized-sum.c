/* SPDX-License-Identifier: GPL-3.0-or-later */
/* forwprop orders the operands of UBSan's checks.  */

/* { dg-do compile } */
/* { dg-options "-O2 -fsanitize=signed-integer-overflow -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-final { all-proved } } */
/* { dg-final { log-has {.pass | test("forwprop")} } } */

int
weigh (int weight, const int *parts)
{
  int first = weight * parts[0];
  return first + parts[1];
}
