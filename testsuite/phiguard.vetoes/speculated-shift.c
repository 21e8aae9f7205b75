/* SPDX-License-Identifier: GPL-3.0-or-later */
/* PR106884: two tests become one, so the shift of the second runs even where
   the first had ruled its count out.  */

/* { dg-do compile } */
/* { dg-options "-O2" } */

int
has_both (int bits, int first, int second)
{
  if (bits & (1 << first)) /* { dg-vetoed refuted "it adds a shift by too many bits" -pass ifcombine } */
    if (bits & (1 << second))
      return 2;
  return 0;
}
