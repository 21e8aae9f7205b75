/* SPDX-License-Identifier: GPL-3.0-or-later */
/* ifcombine compares a variable ahead of the test that says it was set.  */

/* { dg-do compile } */
/* { dg-require-gcc 12 } */
/* { dg-options "-O2 --param=logical-op-non-short-circuit=1 -ffinite-math-only" } */

void note (int);

void
check (double value, _Bool is_given, _Bool is_checked)
{
  double limit;
  if (is_given)
    limit = value;
  note (1);
  if (is_checked) /* { dg-vetoed refuted "it computes with an uninitialised value" -pass ifcombine } */
    if (limit == value)
      note (2);
}
