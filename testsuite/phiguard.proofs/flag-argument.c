/* SPDX-License-Identifier: GPL-3.0-or-later */
/* No caller passes an uninitialized value, so the range that IPA gives FLAG
   holds.  */

/* { dg-do compile } */
/* { dg-require-gcc 14- } */
/* { dg-options "-O2" } */
/* { dg-final { all-proved } } */

static __attribute__((noinline)) int
choose (int x, int flag)
{
  int r = 1;
  if (x) /* { dg-proved .* } */
    r = flag;
  return r;
}

int
both (int x, int y)
{
  return choose (x, 1) + choose (y, 0);
}
